import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// Asks a list's data source and delegate. A fault is kept for the end of the command, as with any callback.
struct ListClient {
    /// How many rows stand in for a count that is unknown.
    private static let standInCount = 3

    unowned let code: AppCode
    let id: ViewID
    let list: SwiftValue

    var model: Model { code.model }
    private var noun: String { model[id].kind == .tableView ? "tableView" : "collectionView" }

    /// `nil` if the receiver has no such method.
    @discardableResult
    func call(_ name: String, on receiver: SwiftValue?, _ arguments: [LabelledValue] = []) -> SwiftValue? {
        guard let receiver, receiver.asInstance != nil else { return nil }
        var result: SwiftValue?
        code.attempt { result = try code.interpreter.callMethod(name, on: receiver, arguments) }
        return result
    }

    /// A method that takes the list first, of its `dataSource` or its `delegate`.
    @discardableResult
    func ask(_ role: String, _ arguments: LabelledValue...) -> SwiftValue? {
        call(noun, on: list[role], [(nil, list)] + arguments)
    }

    func property(_ name: String, of receiver: SwiftValue?) -> SwiftValue? {
        guard let receiver, receiver.asInstance != nil else { return nil }
        var result: SwiftValue?
        code.attempt { result = try code.interpreter.property(name, of: receiver) }
        return result
    }

    func number(_ value: SwiftValue?) -> Double? { try? value?.length() }

    func path(_ section: Int, _ index: Int) -> SwiftValue {
        (try? code.interpreter.makeStruct("IndexPath", [.int(section), .int(index)])) ?? .null
    }

    var sectionCount: Int {
        guard list["dataSource"]?.asInstance != nil else { return 0 }
        return count(call("numberOfSections", on: list["dataSource"], [("in", list)]) ?? .int(1), standIn: 1)
    }

    func count(inSection section: Int) -> Int {
        let label = model[id].kind == .tableView ? "numberOfRowsInSection" : "numberOfItemsInSection"
        return count(ask("dataSource", (label, .int(section))) ?? .int(0), standIn: Self.standInCount)
    }

    private func count(_ value: SwiftValue, standIn: Int) -> Int {
        guard let unknown = value.asUnknown else { return min(max(value.asInt ?? 0, 0), 10_000_000) }
        code.interpreter.record(.standIn, "\(unknown.name), a count of \(standIn),", at: unknown.place)
        return standIn
    }

    func view(_ value: SwiftValue?) -> ViewID? { try? value.map(code.view) }

    func value(_ view: ViewID) -> SwiftValue { (try? code.value(for: view)) ?? .null }

    func ownSize(of view: ViewID, fitting size: Size) -> Size? {
        guard let instance = code.instances[.view(view)], !instance.info.isLibrary, let target = try? code.value(size)
        else { return nil }
        let overrides = { (name: String, labels: [String?]) in
            code.interpreter.overrides(name, labels: labels, in: instance.type)
        }
        let fitting: [String?] = [nil, "withHorizontalFittingPriority", "verticalFittingPriority"]
        if overrides("preferredLayoutAttributesFitting", [nil]) {
            return try? call("_preferredSize", on: .object(instance), [(nil, target)])?.size()
        } else if overrides("systemLayoutSizeFitting", fitting), let firm = try? code.priority(1000),
            let weak = try? code.priority(50)
        {
            return try? call(
                "systemLayoutSizeFitting", on: .object(instance), zip(fitting, [target, firm, weak]).map { ($0, $1) })?
                .size()
        }
        guard overrides("sizeThatFits", [nil]),
            let own = try? call("sizeThatFits", on: .object(instance), [(nil, target)])?.size()
        else { return nil }
        return model[id].kind == .tableView ? Size(width: size.width, height: own.height) : own
    }

    func recycle(_ view: ViewID) { call("_recycle", on: list, [(nil, value(view))]) }

    func objection(toSelecting part: ListPart) -> String? {
        guard case .item(let section, let index) = part else { return nil }
        return call("_whyNotSelect", on: list, [(nil, path(section, index))])?.asString
    }

    func didSelect(_ part: ListPart) {
        if case .item(let section, let index) = part { call("_select", on: list, [(nil, path(section, index))]) }
    }
}
