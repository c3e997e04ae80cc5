/// Where a value is, with its declared type where that is known.
enum Location {
    /// A temporary. Writing to it has no effect.
    case value(SwiftValue, SwiftType?)
    case slot(Slot)
    indirect case part(Location, Part, SwiftType?)
    case accessor(Accessor)

    enum Part {
        /// Of a struct or a tuple.
        case field(Int)
        /// Of an optional.
        case payload
        case element(Int)
        case entry(key: SwiftValue, hash: HashKey, fallback: SwiftValue?)
    }

    var type: SwiftType? {
        switch self {
        case .value(_, let type), .part(_, _, let type): type
        case .slot(let slot): slot.type
        case .accessor(let accessor): accessor.type
        }
    }

    /// Whether changing it calls a setter or an observer.
    var runsCode: Bool {
        switch self {
        case .accessor: true
        case .part(let base, _, _): base.runsCode
        case .value, .slot: false
        }
    }
    var isObserved: Bool {
        switch self {
        case .accessor(let accessor): accessor.isObserved
        case .part(let base, _, _): base.isObserved
        case .value, .slot: false
        }
    }
    /// A part of a temporary is read at once.
    var isTemporary: Bool { if case .value = self { true } else { false } }
}

/// A location that runs code. It lasts for one expression.
final class Accessor {
    let type: SwiftType?
    private let getter: () throws -> SwiftValue
    private let setter: (SwiftValue) throws -> Void
    let remembers: Bool
    private var remembered: SwiftValue?
    /// Whether it stands for a stored property that has no value yet.
    var isUnsetStorage = false
    /// Whether it only adds observers, so that reading it runs no code.
    var isObserved = false

    /// A location is read once to find its members and again to change it. With `remembers`, the getter runs once.
    init(
        type: SwiftType?, remembers: Bool = false, get: @escaping () throws -> SwiftValue,
        set: @escaping (SwiftValue) throws -> Void
    ) {
        self.type = type
        self.remembers = remembers
        getter = get
        setter = set
    }

    func get() throws -> SwiftValue {
        if let remembered { return remembered }
        let value = try getter()
        if remembers { remembered = value }
        return value
    }

    func set(_ value: SwiftValue) throws {
        remembered = nil
        try setter(value)
    }
}

/// What a member is reached through. For a static member the location holds the type.
struct Receiver {
    var location: Location
    var type: SwiftType
    var isStatic = false
}

extension Receiver {
    init(static type: SwiftType) { self.init(location: .value(.type(type), nil), type: type, isStatic: true) }
}
