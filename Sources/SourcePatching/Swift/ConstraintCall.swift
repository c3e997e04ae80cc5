import ProjectFiles
import SwiftReader
import UIModel

/// The call that made a constraint, taken apart.
struct ConstraintCall {
    enum Style { case anchors, initializer, snapKit }

    let node: CodeNode
    let style: Style
    let arguments: [ArgumentNode]
    /// SnapKit's calls after the relation, such as `.offset(8)`.
    private(set) var modifiers: [CodeNode] = []

    init?(_ node: CodeNode, className: String) {
        guard case .call(let callee, let arguments) = node.expression else { return nil }
        (self.node, self.arguments) = (node, arguments)
        if className.hasPrefix("SnapKit"), node.method != nil {
            style = .snapKit
            while let next = whole.parent?.parent, next.method?.base.place == whole.place { modifiers.append(next) }
        } else if node.method?.name == "constraint", arguments.first?.label?.contains("qualTo") == true {
            style = .anchors
        } else if callee.path == "NSLayoutConstraint", arguments.contains(where: { $0.label == "relatedBy" }) {
            style = .initializer
        } else {
            return nil
        }
    }

    /// With its modifiers.
    var whole: CodeNode { modifiers.last ?? node }
    var bytes: [UInt8] { node.place.source.bytes }

    /// The array literal that it is an element of.
    var array: CodeNode? { if case .array = whole.holder?.expression { whole.holder } else { nil } }

    /// The statement that does nothing but put it in force: `….isActive = true`, or a line of a SnapKit maker.
    var activation: CodeNode? {
        guard let statement = whole.enclosingStatement, case .expression(let value) = statement.statement else {
            return nil
        }
        if style == .snapKit { return value.place == whole.place ? statement : nil }
        guard case .assignment(let target, let new) = value.kind, case .boolean(true) = new.kind,
            case .member(let base, "isActive") = target.kind, base.place == whole.place
        else { return nil }
        return statement
    }

    /// The variable that it is stored in, as the code spells it.
    var variable: String? {
        if case .variable(let variable) = whole.holder?.kind, case .binding(let name) = variable.pattern { return name }
        guard case .assignment(let target, _) = whole.holder?.expression, target.path != nil else { return nil }
        return target.place.text
    }

    /// The code for its two items, where it names them plainly.
    var itemNames: (first: String?, second: String?) {
        func owner(of anchor: ExpressionNode?) -> String? {
            switch anchor?.kind {
            case .name(let name): name.hasSuffix("Anchor") ? "self" : nil
            case .member(let base, let name): name.hasSuffix("Anchor") && base.path != nil ? base.place.text : nil
            default: nil
            }
        }
        switch style {
        case .anchors: return (owner(of: node.method?.base), owner(of: arguments.first?.value))
        case .initializer: return (argument("item")?.path, argument("toItem")?.path)
        case .snapKit:
            let maker = node.ancestry.lazy.compactMap(\.method).first { $0.name.hasSuffix("akeConstraints") }
            let item = { (path: String?) in path.map { ".\($0)".components(separatedBy: ".snp")[0].dropFirst() } }
            let names = [item(maker?.base.path), item(arguments.first?.value.path)].map {
                $0.map { $0.isEmpty ? "self" : String($0) }
            }
            return (names[0], names[1])
        }
    }

    /// The edits inside the call that give it the new relation, multiplier and constant, and with SnapKit the priority.
    func edits(from old: Equation, to new: Equation) throws -> [TextEdit] {
        var edits: [TextEdit] = []
        if old.relation != new.relation { edits.append(try relationEdit(from: old.relation, to: new.relation)) }
        if old.multiplier != new.multiplier {
            let value = style == .snapKit ? modifier("multipliedBy")?.value : argument("multiplier")
            guard let value else { throw Patch.Leftover("the call has no multiplier") }
            edits.append(try replacing(value, old.multiplier, with: new.multiplier))
        }
        if old.constant != new.constant { edits.append(try constantEdit(from: old, to: new.constant)) }
        if old.priority != new.priority, style == .snapKit {
            let text = SwiftSpelling.number(new.priority)
            edits.append(
                modifier("priority").map { TextEdit($0.value.place.bytes, text) }
                    ?? TextEdit(at: whole.bytes.upperBound, ".priority(\(text))"))
        }
        return edits
    }

    private func argument(_ label: String) -> ExpressionNode? { arguments.first { $0.label == label }?.value }

    private func modifier(_ names: String...) -> (name: String, value: ExpressionNode)? {
        let method = modifiers.compactMap(\.method).last { names.contains($0.name) }
        return method.flatMap { method in method.arguments.first.map { (method.name, $0.value) } }
    }

    private func relationEdit(from old: Relation, to new: Relation) throws -> TextEdit {
        let start: Int? =
            switch style {
            case .snapKit: node.method?.nameBytes.lowerBound
            case .initializer: argument("relatedBy").map { $0.place.bytes.upperBound - "\(old)".utf8.count }
            case .anchors: node.method.map { bytes[$0.nameBytes.upperBound...].drop { !$0.isLetter }.startIndex }
            }
        guard let start, start >= 0, bytes[start...].starts(with: "\(old)".utf8) else {
            throw Patch.Leftover("its relation is not spelled out in the call")
        }
        return TextEdit(start..<start + "\(old)".utf8.count, "\(new)")
    }

    private func constantEdit(from old: Equation, to new: Double) throws -> TextEdit {
        if style == .snapKit, let (name, value) = modifier("offset", "inset") {
            let attribute = old.first.attribute
            let factor = name == "offset" ? 1 : attribute.isSize ? -2 : 1 - 2 * attribute.fraction
            guard factor != 0 else { throw Patch.Leftover("an inset does not move a centre") }
            return try replacing(value, old.constant / factor, with: new / factor)
        }
        let isBare = style == .snapKit && (old.second == nil || arguments.first?.value.number != nil)
        let named = arguments.first { $0.label?.lowercased().hasSuffix("constant") == true }
        if let value = (isBare ? arguments.first : named)?.value {
            return try replacing(value, old.constant, with: new)
        }
        guard old.constant == 0, let last = style == .snapKit ? node.bytes : arguments.last?.value.place.bytes else {
            throw Patch.Leftover("its constant is set by other code than this call")
        }
        let text = SwiftSpelling.number(new)
        return TextEdit(at: last.upperBound, style == .snapKit ? ".offset(\(text))" : ", constant: \(text)")
    }

    private func replacing(_ value: ExpressionNode, _ old: Double, with new: Double) throws -> TextEdit {
        guard let number = value.number else {
            throw Patch.Leftover("its value is \(value.place.excerpt), which other code may share")
        }
        guard abs(number - old) < 1e-6 else { throw Patch.Leftover("other code changes it after this call") }
        return TextEdit(value.place.bytes, SwiftSpelling.number(new))
    }
}
