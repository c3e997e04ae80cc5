import ProjectFiles
import UIModel

/// A property, method or function. Evaluation, completion and "did you mean" all read the same lists of these.
struct Member {
    /// Swift's name first, then Objective-C's and any short one.
    let names: [String]
    /// What each argument is, for the error when one is missing. Those in brackets may be left out.
    let parameters: [String]
    private let body: ([ExpressionNode]) throws -> Value

    init(_ names: [String], taking parameters: [String], body: @escaping ([ExpressionNode]) throws -> Value) {
        self.names = names
        self.parameters = parameters
        self.body = body
    }

    static func property(_ names: String..., read: @escaping () throws -> Value) -> Member {
        Member(names, taking: []) { _ in try read() }
    }

    static func method(
        _ names: String..., taking parameters: String..., body: @escaping ([ExpressionNode]) throws -> Value
    )
        -> Member
    {
        Member(names, taking: parameters, body: body)
    }

    /// A property that costs nothing to read.
    static func stored(_ names: String..., value: Value) -> Member {
        Member(names, taking: []) { _ in value }
    }

    /// Swift's `isHidden`, which is also Objective-C's `hidden`.
    static func flag(_ name: String, _ others: String..., value: Bool) -> Member {
        let plain = name.hasPrefix("is") ? [name.dropFirst(2).prefix(1).lowercased() + name.dropFirst(3)] : []
        return Member([name] + plain + others, taking: []) { _ in .boolean(value) }
    }

    func value(for arguments: [ExpressionNode]) throws -> Value {
        guard (parameters.count { !$0.hasPrefix("[") }...parameters.count).contains(arguments.count) else {
            let wanted = parameters.isEmpty ? "no arguments" : listed(parameters)
            throw Refusal("\(names.first ?? "") takes \(wanted)")
        }
        return try body(arguments)
    }
}

extension Evaluator {
    func members(of value: Value) -> [Member] {
        switch value {
        case .object(let object): members(ofObject: object)
        case .rule(let rule):
            members(ofRule: rule) + [
                .stored("firstItem", value: .object(rule.equation.first.item.object)),
                .stored("secondItem", value: Value(rule.equation.second?.item.object)),
            ]
        case .shape(let shape): members(ofShape: shape)
        case .list(let elements): members(ofList: elements)
        case .string(let text): members(ofText: text)
        case .report(let text): describedValues.contains(text) ? [] : members(ofText: text)
        case .type(let name): members(ofClass: name)
        case .device: deviceMembers(width: model.environment.horizontalSizeClass)
        case .traits(let width): deviceMembers(width: width)
        case .void, .nothing, .boolean, .integer, .number, .symbol, .color: []
        }
    }

    func member(_ name: Word, of owner: ExpressionNode?, arguments: [ExpressionNode], skipsNil: Bool) throws -> Value {
        guard let owner else {
            guard let function = globals.first(where: { $0.names.contains(name.text) }) else {
                throw name.refusal("there is no function '\(name.text)'")
                    .suggesting(name.text, among: globals.flatMap(\.names))
            }
            return try function.value(for: arguments)
        }
        // The app's own classes are known by name alone.
        if name.text == "self" || name.text == "class", case .name(let type) = owner.form, !knows(type),
            type.first?.isUppercase == true
        {
            return .type(type)
        }
        if case .name("UIColor") = owner.form, arguments.isEmpty, let color = Color(system: name.text) {
            return .color(color)
        }
        let value = try receiver(owner)
        if case .nothing = value {
            if skipsNil { return .nothing }
            throw owner.source.refusal("\(owner.source.text) is nil").coded(.understood)
        }
        let members = members(of: value)
        guard let member = members.first(where: { $0.names.contains(name.text) }) else {
            var refusal = name.refusal("\(owner.source.text) has no '\(name.text)'")
                .suggesting(name.text, among: members.flatMap(\.names))
            if case .object = value, let command = Assignment.commandsForMethods[name.text] {
                refusal = name.refusal(
                    "'\(name.text)' cannot be called here", notes: ["the command for it is '\(command)'"])
            }
            if refusal.notes.isEmpty { refusal.notes = ["it is \(value.noun(in: model))"] }
            throw refusal
        }
        return try name.blaming { try member.value(for: arguments) }
    }
}
