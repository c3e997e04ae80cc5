import Foundation
import ProjectFiles
import SwiftReader
import UIModel

/// Makes edits of a model in the Swift that made their objects. Where it cannot be sure, it gives the Swift to paste.
struct SwiftEditor {
    let model: Model
    let outlines: CodeOutlines
    private var files: [(source: SourceText, edits: [TextEdit])] = []

    /// What becomes of each constraint in the whole patch.
    private(set) var plan: [ConstraintID: (old: Constraint, new: Constraint)] = [:]
    /// The constraints that were changed along with another of their call.
    var settled: Set<ConstraintID> = []

    init(_ model: Model, outlines: CodeOutlines, making edits: [ObjectEdit]) {
        (self.model, self.outlines) = (model, outlines)
        for case .constraint(let id, let old, let new) in edits { plan[id] = (old, new) }
    }

    var changes: [FileChange] {
        files.map { source, edits in
            let mark: [UInt8] = source.hasByteOrderMark ? [0xef, 0xbb, 0xbf] : []
            return FileChange(
                path: source.name, old: Data(mark + source.bytes), new: Data(mark + source.bytes.applying(edits)))
        }
    }

    mutating func make(_ edit: ObjectEdit) throws {
        do {
            switch edit {
            case .view(let view, let setting, _): try set(setting, of: view)
            case .constraint(let id, let old, let new): try change(id, from: old, to: new)
            case .add(let constraint): try add(constraint.equation)
            case .other: break
            }
        } catch var leftover as Patch.Leftover {
            (leftover.code, leftover.origin) = byHand(edit)
            throw leftover
        }
    }

    mutating func apply(_ edits: [TextEdit?], beside node: CodeNode) throws {
        let (source, made) = (node.place.source, edits.compactMap { $0 })
        guard made.count == edits.count else { throw Patch.Leftover("its line holds other code too") }
        let known = files.firstIndex { $0.source === source }
        let earlier = known.map { files[$0].edits } ?? []
        guard !made.contains(where: { earlier.contains(where: $0.collides) }) else {
            throw Patch.Leftover("another edit changes the same code")
        }
        let faults = { (bytes: [UInt8]) in
            CodeOutlines.parse(SourceText(name: source.name, text: bytes.string)).faults.count
        }
        guard case let count = faults(source.bytes.applying(earlier + made)),
            count == 0 || count <= faults(source.bytes)
        else {
            throw Patch.Leftover("the file would no longer parse")
        }
        if let known { files[known].edits += made } else { files.append((source, made)) }
    }

    /// The view whose class, or whose controller's, has the code at the node: what `self` is there. Two objects that
    /// the same call made for one such view share that call.
    func instance(around view: ViewID, of node: CodeNode) -> ViewID {
        let type = node.enclosingType
        return model.ancestry(of: view).first { view in
            ([model[view].className] + [model[view].controller.map { model[$0].className }].compactMap { $0 })
                .contains { $0.split(separator: ".").last.map(String.init) == type }
        } ?? model.root(of: view)
    }

    /// Whether the node is in a function of the screen's own, and uses none of that function's parameters as a view.
    func checkIsNoHelper(_ node: CodeNode, of identity: Identity) throws {
        var parameters: [String] = []
        if case .function(let function) = node.enclosingFunction?.kind { parameters = function.parameters.map(\.name) }
        let usesParameter = node.subtree.contains {
            guard case .member(let base, let name) = $0.expression else { return false }
            return (name.hasSuffix("Anchor") || name == "snp") && base.path.map(parameters.contains) == true
        }
        guard identity.trace.first == identity.origin, !usesParameter else {
            throw Patch.Leftover(
                "it is made in a helper, at \(identity.trace.first?.text ?? ""), that others may call too")
        }
    }

    private func byHand(_ edit: ObjectEdit) -> ([String], Origin?) {
        let spelling = SwiftSpelling(model)
        switch edit {
        case .view(let view, let setting, _):
            return (
                SwiftSetter.all(for: setting, of: model[view].kind).map { $0.line(on: spelling.guessedName(of: view)) },
                model[view].identity.origin
            )
        case .constraint(_, let old, let new):
            let isSnapKit = old.className.hasPrefix("SnapKit")
            let gone = "// in place of \(model.text(of: old.equation))"
            return (
                new.isActive
                    ? [gone] + spelling.statements(for: new.equation, isSnapKit: isSnapKit)
                    : ["// remove \(model.text(of: old.equation))"],
                old.identity.origin
            )
        case .add(let constraint):
            let view = model.owner(of: constraint.equation.first.item)
            let last = model.constraints(mentioning: view).last { !model[$0].identity.trace.isEmpty }
            return (
                spelling.statements(
                    for: constraint.equation, isSnapKit: last.map { model[$0].className.hasPrefix("SnapKit") } ?? false),
                last.flatMap { model[$0].identity.origin } ?? model[view].identity.origin
            )
        case .other: return ([], nil)
        }
    }
}
