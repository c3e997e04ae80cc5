import ProjectFiles
import SwiftReader
import UIModel

extension SwiftEditor {
    mutating func change(_ id: ConstraintID, from old: Constraint, to new: Constraint) throws {
        guard !settled.contains(id) else { return }
        let alike = plan.filter { _, other in
            let (was, now) = (other.old.equation, other.new.equation)
            return other.old.identity.source == old.identity.source && other.new.isActive == new.isActive
                && (now.priority, now.relation, now.multiplier) == (
                    new.equation.priority, new.equation.relation, new.equation.multiplier
                )
                && now.constant * old.equation.constant == new.equation.constant * was.constant
                && abs(now.constant - was.constant) == abs(new.equation.constant - old.equation.constant)
        }
        try change(try ownCall(of: id) { alike[$0] != nil }, from: old, to: new)
        settled.formUnion(alike.keys)
    }

    private mutating func change(_ call: ConstraintCall, from old: Constraint, to new: Constraint) throws {
        guard old.isActive else { throw Patch.Leftover("the code decides when it is active") }
        guard new.isActive else { return try apply([removal(of: call)], beside: call.node) }
        guard old.identifier == new.identifier else { throw Patch.Leftover("uidb does not write identifiers to Swift") }
        let inner = try call.edits(from: old.equation, to: new.equation)
        guard old.equation.priority != new.equation.priority, call.style != .snapKit else {
            return try apply(inner, beside: call.node)
        }
        try apply(
            edits(giving: call, priority: new.equation.priority, of: old.equation, with: inner), beside: call.node)
    }

    /// Writes it beside a constraint of one of its views, in the same style.
    mutating func add(_ equation: Equation) throws {
        for equation in [equation, equation.multiplier == 1 ? equation.flipped : nil].compactMap({ $0 }) {
            let mates = model.constraints(mentioning: model.owner(of: equation.first.item)).filter {
                model[$0].equation.first.item == equation.first.item
            }
            for mate in mates.reversed() {
                guard let call = try? ownCall(of: mate, excusing: mates.contains),
                    let edit = insertion(of: equation, beside: call, of: mate)
                else { continue }
                return try apply([edit], beside: call.node)
            }
        }
        throw Patch.Leftover("no constraint of its views is made where it could go too")
    }

    /// The call, if changing it changes no constraint but this one and those that are excused.
    private func ownCall(of id: ConstraintID, excusing isExcused: (ConstraintID) -> Bool) throws -> ConstraintCall {
        let (identity, item) = (model[id].identity, model[id].equation.first.item)
        guard let node = outlines.call(at: identity.source) else { throw Patch.Leftover("no call in a file made it") }
        try checkIsNoHelper(node, of: identity)
        guard let call = ConstraintCall(node, className: model[id].className) else {
            throw Patch.Leftover("it is not made with anchors, NSLayoutConstraint or SnapKit's makers")
        }
        let home = instance(around: model.owner(of: item), of: node)
        let others = model.allConstraints.count { other in
            let first = model[other].equation.first.item
            return other != id && model[other].isActive && model[other].identity.source == identity.source
                && !isExcused(other)
                && instance(around: model.owner(of: first), of: node) == home
        }
        guard others == 0 else { throw Patch.Leftover("the same call makes \(counted(others, "other constraint"))") }
        return call
    }

    private func removal(of call: ConstraintCall) throws -> TextEdit {
        // A closure that is left empty no longer takes its `$0`, and a case needs a statement.
        if let statement = call.activation, statement.parent?.children.count ?? 0 > 1 {
            return call.bytes.removal(of: statement.bytes)
        }
        guard let array = call.array, array.children.count > 1 else {
            throw Patch.Leftover("other code keeps it, or has nothing else to do")
        }
        var rest = call.bytes[call.whole.bytes.upperBound...]
        guard rest.take(",") else { return call.bytes.removal(of: call.whole.bytes) }
        if call.bytes.lineEnd(after: rest.startIndex) == nil { rest.skipSpaces() }
        // After a bracket, the next element moves up to take its place.
        if call.bytes.indent(before: call.whole.bytes.lowerBound) == nil, !rest.trimmed.begins("//") {
            rest.skipSpaces()
        }
        return call.bytes.removal(of: call.whole.bytes.lowerBound..<rest.startIndex)
    }

    /// With anchors, a priority takes a variable.
    private func edits(giving call: ConstraintCall, priority: Double, of equation: Equation, with inner: [TextEdit])
        throws -> [TextEdit?]
    {
        let (bytes, value) = (call.bytes, SwiftSpelling.priority(priority))
        guard let statement = call.whole.enclosingStatement, let body = statement.parent, case .body = body.kind,
            call.whole.enclosingFunction != nil
                || call.whole.ancestry.contains(where: { $0.parent?.expression != nil && $0.expression == nil })
        else { throw Patch.Leftover("it is not made in a statement of its own") }
        if let variable = call.variable {
            let path = variable.trimmingPrefix("self.") + ".priority"
            for node in body.subtree {
                if case .assignment(let target, let old) = node.expression, target.path.map({ $0[...] }) == path {
                    return inner + [TextEdit(old.place.bytes, value)]
                }
            }
            let mark = isOptional(variable, around: call.node) ? "?" : ""
            return inner + [bytes.insertion(of: ["\(variable)\(mark).priority = \(value)"], after: statement.bytes)]
        }
        let name = freeName(for: equation, in: call)
        let lines = [
            "let \(name) = \(bytes.applying(inner, in: call.whole.bytes).string)", "\(name).priority = \(value)",
        ]
        // A second statement would end an implicit return.
        let isActivated = call.array?.holder?.method?.name == "activate"
        guard call.activation != nil || call.array != nil && (isActivated || body.children.count > 1) else {
            throw Patch.Leftover("other code takes it as soon as it is made")
        }
        return [bytes.insertion(of: lines, before: statement.bytes), TextEdit(call.whole.bytes, name)]
    }

    private func isOptional(_ variable: String, around node: CodeNode) -> Bool {
        outlines.nodes(of: node.place.source).contains {
            guard case .variable(let declared) = $0.kind, case .optional(_, isImplicit: false) = declared.type else {
                return false
            }
            return declared.pattern.boundNames == [String(variable.trimmingPrefix("self."))]
        }
    }

    /// `cardWidth`, unless the file has that word.
    private func freeName(for equation: Equation, in call: ConstraintCall) -> String {
        let owner = call.itemNames.first?.split(separator: ".").last?.filter { $0.isLetter || $0.isNumber }
        let attribute = equation.first.attribute.rawValue
        let stem = owner.flatMap { $0 == "self" ? nil : $0 + attribute.prefix(1).uppercased() + attribute.dropFirst() }
        let words = Set(call.bytes.split { !$0.isLetter && !$0.isDigit }.map(\.string))
        let names = [stem, (stem ?? attribute) + "Constraint"].compactMap { $0 }
        return names.first { !words.contains($0) }
            ?? (2...).lazy.map { names[names.count - 1] + String($0) }.first { !words.contains($0) } ?? ""
    }

    private func insertion(of equation: Equation, beside call: ConstraintCall, of mate: ConstraintID) -> TextEdit? {
        var spelling = SwiftSpelling(model)
        spelling.names = names(at: call, of: mate)
        if call.style == .snapKit {
            let maker = call.node.place.text.prefix { $0 != "." && !$0.isWhitespace }
            guard let statement = call.activation, let line = spelling.snapKitLine(for: equation, maker: String(maker))
            else { return nil }
            return call.bytes.insertion(of: [line], after: statement.bytes)
        }
        guard equation.isRequired, let text = spelling.anchorCall(for: equation) else { return nil }
        if let statement = call.activation {
            return call.bytes.insertion(of: ["\(text).isActive = true"], after: statement.bytes)
        }
        guard call.array != nil else { return nil }
        let own = call.whole.bytes
        // Before the last element, no comma has to be added to it.
        let after =
            call.bytes.has(",", at: own.upperBound)
            ? call.bytes.insertion(of: [text + ","], after: own.lowerBound..<own.upperBound + 1) : nil
        return after ?? call.bytes.insertion(of: [text + ","], before: own) ?? TextEdit(at: own.lowerBound, text + ", ")
    }

    /// What is known to be in scope at the call: the names that earlier constraints use in the blocks around it, and the
    /// properties of its class.
    private func names(at call: ConstraintCall, of mate: ConstraintID) -> [Item: String] {
        let home = instance(around: model.owner(of: model[mate].equation.first.item), of: call.node)
        let prefix = call.itemNames.first?.hasPrefix("self.") == true ? "self." : ""
        var names: [Item: String] = [:]
        let properties = outlines.nodes(of: call.node.place.source).flatMap { node -> [String] in
            guard case .variable(let variable) = node.kind, case .type = node.parent?.kind,
                node.enclosingType == call.node.enclosingType
            else { return [] }
            if case .optional(_, isImplicit: false) = variable.type { return [] }
            return variable.pattern.boundNames
        }
        for view in model.subtree(of: home) {
            if let label = model[view].identity.label, properties.contains(label) {
                names[.view(view)] = prefix + label
            }
        }
        names[.view(home)] =
            model[home].controller == nil || model[home].className == call.node.enclosingType ? "self" : prefix + "view"
        if let content = model.subviews(of: home).first(where: { model[$0].className.hasSuffix("ContentView") }) {
            names[.view(content)] = prefix + "contentView"
        }
        let blocks = Set(call.node.ancestry.map(ObjectIdentifier.init))
        for id in model.allConstraints where model[id].identity.source?.document === call.node.place.source {
            let equation = model[id].equation
            guard let node = outlines.call(at: model[id].identity.source),
                node.enclosingFunction === call.node.enclosingFunction,
                instance(around: model.owner(of: equation.first.item), of: node) == home,
                let other = ConstraintCall(node, className: model[id].className)
            else { continue }
            // A SnapKit maker's closure declares nothing, so it is the block around that which counts.
            let statements = node.ancestry.filter { $0.statement != nil }.dropFirst(other.style == .snapKit ? 1 : 0)
            guard let statement = statements.first, statement.bytes.lowerBound <= call.node.bytes.lowerBound,
                statement.parent.map({ blocks.contains(ObjectIdentifier($0)) }) == true
            else { continue }
            if let name = other.itemNames.first { names[equation.first.item] = name }
            if let name = other.itemNames.second, let second = equation.second { names[second.item] = name }
        }
        return names
    }
}
