import ProjectFiles
import SwiftReader
import UIModel

extension SwiftEditor {
    /// A variable that holds a view, and the statements that can use it.
    private struct Handle {
        var name: String
        var statements: [CodeNode]
        /// That of a local variable.
        var declaration: CodeNode?
    }

    /// Changes the statement that sets the property, or adds one where the view is set up.
    mutating func set(_ setting: PropertySetting<View>, of view: ViewID) throws {
        let setters = SwiftSetter.all(for: setting, of: model[view].kind)
        guard !setters.isEmpty else { throw Patch.Leftover("uidb does not write this property to Swift") }
        let handles = [property(holding: view), local(holding: view)].compactMap { $0 }
        guard let handle = handles.last else {
            throw Patch.Leftover("the view is made by code that makes others too, and no property of its own holds it")
        }
        for setter in setters {
            let values = handles.lazy.map { Self.values(setBy: setter, on: $0) }.first { !$0.isEmpty } ?? []
            guard values.count <= 1 else { throw Patch.Leftover("the code sets it in \(values.count) places") }
            if let (statement, value) = values.first {
                guard value.isContextual || value.place.text.hasPrefix("UILayoutPriority") else {
                    throw Patch.Leftover("its value is \(value.place.excerpt), which other code may share")
                }
                try apply([TextEdit(value.place.bytes, setter.value)], beside: statement)
            } else {
                try insert(setter, on: handle)
            }
        }
    }

    private mutating func insert(_ setter: SwiftSetter, on handle: Handle) throws {
        let mentions = handle.statements.compactMap { statement in
            statement.subtree.first {
                if case .expression(let node) = $0.kind { node.path == handle.name } else { false }
            }
            .map { (statement: statement, name: $0.place.text) }
        }
        // The function that adds the view or constrains it is sure to run, unlike one that fills it with data.
        let placing = mentions.first { mention in
            mention.statement.subtree.contains { node in
                node.method.map { $0.name.hasSuffix("Subview") || $0.name.lowercased().contains("constraint") } == true
                    || node.place.text == "UIStackView"
            }
        }
        guard let fixed = handle.declaration ?? placing?.statement else {
            throw Patch.Leftover("its class has no place that sets it up")
        }
        let setups = mentions.filter { mention in
            guard case .expression(let value) = mention.statement.statement,
                case .assignment(let target, _) = value.kind
            else { return false }
            return target.path?.hasPrefix(handle.name + ".") == true && mention.statement.parent === fixed.parent
        }
        let (bytes, name) = (fixed.place.source.bytes, handle.declaration == nil ? (setups.last ?? placing)?.name : nil)
        let lines = [setter.line(on: name ?? handle.name)]
        let after = setups.last?.statement ?? handle.declaration
        try apply(
            [
                after.map { bytes.insertion(of: lines, after: $0.bytes) }
                    ?? bytes.insertion(of: lines, before: fixed.bytes)
            ], beside: fixed)
    }

    private static func values(setBy setter: SwiftSetter, on handle: Handle) -> [(CodeNode, ExpressionNode)] {
        handle.statements.flatMap(\.subtree).compactMap { node in
            if let axis = setter.axis {
                guard let method = node.method, method.name == setter.member, method.base.path == handle.name,
                    method.arguments.count == 2, method.arguments[1].value.place.text.hasSuffix(".\(axis)")
                else { return nil }
                return (node, method.arguments[0].value)
            }
            guard case .assignment(let target, let value) = node.expression,
                target.path == "\(handle.name).\(setter.member.filter { $0 != "?" })"
            else { return nil }
            return (node, value)
        }
    }

    /// `let label = UILabel()` in a function or a closure that makes no other view of the screen.
    private func local(holding view: ViewID) -> Handle? {
        let identity = model[view].identity
        guard let node = outlines.call(at: identity.source), case .variable(let variable) = node.parent?.kind,
            case .binding(let name) = variable.pattern, let declaration = node.parent?.parent,
            declaration.statement != nil,
            let body = declaration.parent, body.parent != nil, (try? checkIsNoHelper(node, of: identity)) != nil
        else { return nil }
        let home = { (view: ViewID) in instance(around: model.superview(of: view) ?? view, of: node) }
        guard
            !model.allViews.contains(where: {
                $0 != view && model[$0].identity.source == identity.source && home($0) == home(view)
            })
        else { return nil }
        return Handle(name: name, statements: body.children, declaration: declaration)
    }

    /// The property, in the class that makes the view or constrains it.
    private func property(holding view: ViewID) -> Handle? {
        guard let label = model[view].identity.label else { return nil }
        let sources =
            [model[view].identity.source] + model.constraints(mentioning: view).map { model[$0].identity.source }
        for site in sources.lazy.compactMap(outlines.call) {
            let members = outlines.nodes(of: site.place.source).filter {
                if case .type(let type) = $0.parent?.kind { type.name == site.enclosingType } else { false }
            }
            let declared = members.flatMap { member -> [String] in
                guard case .variable(let variable) = member.kind else { return [] }
                if case .optional(_, isImplicit: false) = variable.type { return [] }
                return variable.pattern.boundNames
            }
            // A second view with the name has a number after it.
            let stem = Bytes(label.utf8).droppingLast(while: \.isDigit).string
            guard let name = [label, stem].first(where: declared.contains) else { continue }
            let functions = members.filter { if case .function = $0.kind { true } else { false } }
            return Handle(name: name, statements: functions.flatMap(\.children).flatMap(\.children))
        }
        return nil
    }
}
