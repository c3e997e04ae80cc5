import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// From the model's objects to the interpreter's, and back.
extension AppCode {
    /// Those of UIKit's own classes that code meets, and may ask the name of.
    static let privateClasses = [
        "UITableViewCellContentView", "_UITableViewHeaderFooterContentView", "_UIVisualEffectContentView",
    ]

    /// The object that code made, or else one of its base class.
    package func value(for object: Object?) throws -> SwiftValue {
        guard var object else { return .null }
        if case .view(let id) = object, let own = keyWindows[id] { object = .view(own) }
        if let known = instances[object] { return .object(known) }
        let className =
            switch object {
            case .view(let id):
                Self.privateClasses.contains(model[id].className) ? model[id].className : model[id].kind.rawValue
            case .controller(let id): model[id].kind.rawValue
            case .guide, .systemGuide: "UILayoutGuide"
            case .constraint: "NSLayoutConstraint"
            case .presentationController: "UIPresentationController"
            case .windowScene: "UIWindowScene"
            case .application: "UIApplication"
            case .applicationDelegate: "UIResponder"
            }
        let made = try interpreter.makeInstance(of: className, host: object)
        instances[object] = made
        return .object(made)
    }

    func value(for view: ViewID?) throws -> SwiftValue { try value(for: view.map(Object.view)) }
    func value(for controller: ControllerID?) throws -> SwiftValue { try value(for: controller.map(Object.controller)) }
    func value(for views: [ViewID]) throws -> SwiftValue { .list(try views.map { try value(for: $0) }) }
    func value(for ids: [ControllerID]) throws -> SwiftValue { .list(try ids.map { try value(for: $0) }) }
    func value(for ids: [ConstraintID]) throws -> SwiftValue { .list(try ids.map { try value(for: .constraint($0)) }) }

    package func object(of value: SwiftValue) -> Object? {
        guard let object = value.host(Object.self) else { return nil }
        if case .view(let id) = object, keyWindows[model.window] == id { return .view(model.window) }
        return object
    }

    func view(_ value: SwiftValue) throws -> ViewID {
        if case .view(let id)? = object(of: value) { return id }
        return try value.require(nil, "a view")
    }

    func optionalView(_ value: SwiftValue) throws -> ViewID? { value.isNil ? nil : try view(value) }

    func controller(_ value: SwiftValue) throws -> ControllerID {
        if case .controller(let id)? = object(of: value) { return id }
        return try value.require(nil, "a view controller")
    }

    func constraint(_ value: SwiftValue) throws -> ConstraintID {
        if case .constraint(let id)? = object(of: value) { return id }
        return try value.require(nil, "a constraint")
    }

    func item(_ value: SwiftValue) throws -> Item {
        let item: Item = try value.require(object(of: value).flatMap(Item.init), "a view or a layout guide")
        if case .view(let view) = item { try ButtonBinding(code: self).placeIfTitle(view) }
        return item
    }

    /// Joins a new instance to its record.
    func bind(_ instance: SwiftInstance, to object: Object) {
        instance.host = object
        instances[object] = instance
    }

    subscript(extra name: String, of value: SwiftValue) -> SwiftValue? {
        get { value.asInstance.flatMap { extras[Extra(owner: ObjectIdentifier($0), name: name)] } }
        set {
            guard let owner = value.asInstance else { return }
            extras[Extra(owner: ObjectIdentifier(owner), name: name)] = newValue
            // The entry holds its owner, so that no later object is given the same identifier.
            let holder = Extra(owner: ObjectIdentifier(owner), name: "")
            if extras[holder] == nil { extras[holder] = value }
        }
    }

    /// The nearest of UIKit's classes that the model knows.
    func kind<Kind: RawRepresentable<String>>(of instance: SwiftInstance) -> Kind? {
        interpreter.ancestorNames(of: instance.type).lazy.compactMap(Kind.init).first
    }

    /// A class whose superclass is in a missing package, or in Objective-C, acts as the one that its name suggests.
    static func baseClass(guessedFrom name: String) -> String? {
        guard !name.hasPrefix("NS") else { return nil }
        let endings = [
            "TableViewController", "NavigationController", "TabBarController", "CollectionViewCell", "TableViewCell",
            "ViewController", "CollectionView", "TableView", "ScrollView", "StackView", "ImageView", "TextView",
            "TextField", "Button", "Label", "Control", "View",
        ]
        if let ending = endings.first(where: name.hasSuffix) { return "UI" + ending }
        return name.hasSuffix("Controller") ? "UIViewController" : name.hasSuffix("Cell") ? "UITableViewCell" : nil
    }

    /// UIKit's values that have a plain form. The interpreter builds the rest from their declarations.
    func standIn(for type: SwiftType, named name: String) throws -> SwiftValue? {
        guard let info = type.info, info.isLibrary else { return nil }
        if ViewKind(rawValue: info.name) != nil || ControllerKind(rawValue: info.name) != nil {
            return try interpreter.construct(type)
        }
        switch info.qualifiedName {
        case "CGRect" where name == "frame": return try value(Rect.zero)
        case "UITableViewCell.CellStyle": return .implicit("default")
        case "UITableView.Style": return .implicit("plain")
        case "UIEdgeInsets", "NSDirectionalEdgeInsets": return try interpreter.construct(type)
        case "UIColor": return try PaintBinding(code: self).color(named: "gray")
        case "UIImage": return try ImageBinding(code: self).image(named: nil)
        case "UIFont": return try value(Font())
        case "IndexPath": return try interpreter.construct(type)
        default: return nil
        }
    }

    func markStandIn(_ value: SwiftValue) {
        switch object(of: value) {
        case .view(let id)?: model.update(id) { $0.code.isStandIn = true }
        case .controller(let id)?: model.update(id) { $0.isStandIn = true }
        default: break
        }
    }
}
