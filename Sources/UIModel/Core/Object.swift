import ProjectFiles

/// The place of a record in the model's table of its kind. It stays valid for ever, even once its creation is undone.
@usableFromInline package struct RecordID<Record>: Hashable, Comparable, Sendable {
    @usableFromInline package let rawValue: Int32

    package init(index: Int) { rawValue = Int32(truncatingIfNeeded: index) }

    @inlinable package var index: Int { Int(rawValue) }

    @inlinable package static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }
}

@usableFromInline package typealias ViewID = RecordID<View>
@usableFromInline package typealias GuideID = RecordID<Guide>
@usableFromInline package typealias ConstraintID = RecordID<Constraint>
@usableFromInline package typealias ControllerID = RecordID<Controller>

/// Anything that a command can name.
package enum Object: Hashable, Sendable {
    case view(ViewID)
    case guide(GuideID)
    case systemGuide(ViewID, SystemGuide)
    case constraint(ConstraintID)
    case controller(ControllerID)
    /// That of this presented controller.
    case presentationController(ControllerID)
    case windowScene
    case application
    case applicationDelegate
}

/// What an object is called and where it came from.
package struct Identity: Equatable, Sendable {
    /// The name given, else the Interface Builder id or a log's key, with a number where that is taken.
    package var key: String?
    /// A friendlier name that text prefers, such as an outlet's.
    package var label: String?
    /// Left at 0, the model gives the next one from its counter.
    package var address: UInt64
    /// Left at `nil`, the model gives that of the running command.
    package var origin: Origin?
    package var provenance = Provenance.session
    /// False once the object's creation is undone or it is removed for good.
    package internal(set) var exists = false

    package init(key: String? = nil, label: String? = nil, address: UInt64 = 0, origin: Origin? = nil) {
        self.key = key
        self.label = label
        self.address = address
        self.origin = origin
    }

    package var addressText: String { "0x" + String(address, radix: 16) }
    /// What JSON calls the object.
    package var id: String { key ?? addressText }
    /// What text calls the object. Commands accept it too.
    package var name: String { label ?? id }
}

extension Object {
    package var isResponder: Bool {
        switch self {
        case .view, .controller, .windowScene, .application, .applicationDelegate: true
        default: false
        }
    }
}
