import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import UIKitBridge
import UIModel
import UIRuntime

/// Works out the value of one command's expression.
final class Evaluator {
    /// Less than any pixel, and more than is lost by writing a third as 0.33.
    static let defaultTolerance = 0.01
    /// Closures can multiply work, so it is counted. An element of a list costs 1.
    private static let workLimit = 5_000_000

    let session: Session
    /// Numbers this close are equal.
    var tolerance = Evaluator.defaultTolerance
    /// The anchors whose solved values the result rests on.
    var anchorsRead: [Anchor] = []
    /// What `print` has printed.
    var printed: [String] = []
    /// What a reader should know of the values, such as that one is an estimate.
    private(set) var remarks: [String] = []
    private var knownAmbiguities: [Ambiguity]?
    private var parameters: [String: Value] = [:]
    private var work = 0
    /// Values of Swift's that are kept as their descriptions. Their members are not those of text.
    private(set) var describedValues: Set<String> = []

    var model: Model { session.model }
    var runtime: Runtime { session.runtime }
    var engine: Engine { session.engine }

    init(_ session: Session) {
        self.session = session
    }

    func value(of node: ExpressionNode) throws -> Value {
        let value = try receiver(node)
        guard case .shape(let shape) = value else { return value }
        anchorsRead += shape.anchors.compactMap { $0 }
        return .shape(Shape(shape.kind, shape.numbers))
    }

    /// The value of something of which only a part may be used, so that its anchors do not yet count as read.
    func receiver(_ node: ExpressionNode) throws -> Value {
        let value = try node.source.blaming { try evaluate(node) }
        if case .list(let elements) = value { work += elements.count }
        work += 10 + (value.string?.utf8.count ?? 0) / 32
        guard work <= Self.workLimit else {
            throw Refusal("the expression does more work than the limit allows", code: .understood)
        }
        if engine.shouldStop() { throw CancellationError() }
        return value
    }

    func call(_ closure: ExpressionNode, with arguments: Value...) throws -> Value {
        guard case .closure(let names, let body) = closure.form else {
            throw closure.source.refusal("expected a closure, such as { $0.isHidden }")
        }
        let outer = parameters
        defer { parameters = outer }
        for (name, argument) in zip(names, arguments) { parameters[name] = argument }
        return try value(of: body)
    }

    func remark(_ text: String) {
        if remarks.count < 10, !remarks.contains(text) { remarks.append(text) }
    }

    /// Reading a controller's `view` can load it, so layout may be due in the middle of an expression.
    func laidOutEngine() throws -> Engine {
        try engine.layOut()
        return engine
    }

    func ambiguities() throws -> [Ambiguity] {
        let found = try knownAmbiguities ?? laidOutEngine().ambiguities()
        knownAmbiguities = found
        return found
    }

    /// The first value that was read and that layout does not decide: `a.width can be anything from 131 to 215`.
    func ambiguousReading() throws -> (anchor: Anchor, text: String)? {
        var seen: Set<Anchor> = []
        for anchor in anchorsRead where seen.insert(anchor).inserted {
            let owner = model.owner(of: anchor.item)
            let isPlacedByFrames =
                anchor.item == .view(owner) && model.ancestry(of: owner).allSatisfy { model[$0].placement.isFixed }
            guard !isPlacedByFrames, !model[owner].identity.isExemptFromAmbiguity || !model.isFrameKnown(owner) else {
                continue
            }
            let range = try engine.range(of: anchor)
            if !range.isDecided { return (anchor, "\(model.text(of: anchor)) can be \(range.text)") }
        }
        return nil
    }

    /// Whether a bare word has a meaning of its own.
    func knows(_ name: String) -> Bool {
        parameters[name] != nil || model.names[name] != nil || name.hasPrefix("$") || name.hasPrefix("0x")
            || globals.contains { $0.names.contains(name) } || Self.classNames.contains(name)
            || session.mentionsCode(name)
    }

    private func evaluate(_ node: ExpressionNode) throws -> Value {
        switch node.form {
        case .literal(let value): value
        case .name(let name):
            if parameters[name] == nil, session.runsCode, session.loadedCode?.interpreter.declaresGlobal(name) == true {
                try Value(session.swiftValue(of: node.source), in: session.code)
            } else {
                try orSwift(node) { try value(named: name) }
            }
        case .list(let elements): flatList(try elements.map(value))
        case .member(let owner, let name, let arguments, let skipsNil):
            try orSwift(node) { try member(name, of: owner, arguments: arguments, skipsNil: skipsNil) }
        case .index(let list, let index): try element(of: list, at: index)
        case .not(let operand): .boolean(try !boolean(operand))
        case .binary(let left, let operation, let right): try apply(operation, left, right)
        case .swift: try Value(session.swiftValue(of: node.source), in: session.code)
        case .closure: throw Refusal("a closure needs a method to run it, such as map or filter")
        case .assignment: throw Refusal("this is an assignment", notes: ["to compare, write =="])
        }
    }

    /// The app's own names and members, and the rest of UIKit, are the interpreter's to evaluate.
    private func orSwift(_ node: ExpressionNode, _ work: () throws -> Value) throws -> Value {
        try session.orSwift(node.source, work) {
            let value = try Value($0, in: session.code)
            if case .report(let text) = value { describedValues.insert(text) }
            return value
        }
    }

    func flatList(_ values: [Value]) -> Value {
        .list(values.flatMap { if case .list(let inner) = $0 { inner } else { [$0] } })
    }

    private func value(named name: String) throws -> Value {
        if let parameter = parameters[name] { return parameter }
        if let object = session.object(called: name) { return .object(object) }
        if name.hasPrefix("$") { return try result(named: name) }
        if name.hasPrefix("0x") { throw Refusal("there is no object at \(name)", code: .understood) }
        if let global = globals.first(where: { $0.names.contains(name) }) { return try global.value(for: []) }
        if Self.classNames.contains(name) { return .type(name) }
        throw Refusal("there is nothing named '\(name)'")
            .suggesting(name, among: model.names.keys + globals.flatMap(\.names) + Self.classNames)
    }

    /// `$0`, which LLDB calls `$R0` in Swift.
    private func result(named name: String) throws(Refusal) -> Value {
        let results = session.expressionResults
        guard let index = Int(name.dropFirst(name.hasPrefix("$R") ? 2 : 1)), results.indices.contains(index) else {
            let note = results.isEmpty ? "p keeps each value that it prints" : "the latest is $\(results.count - 1)"
            throw Refusal("there is no result \(name)", notes: [note])
        }
        guard isAlive(results[index]) else { throw Refusal("\(name) holds an object that no longer exists") }
        return results[index]
    }

    private func isAlive(_ value: Value) -> Bool {
        switch value {
        case .list(let elements): elements.allSatisfy(isAlive)
        case .object(.systemGuide(let view, _)): model[view].identity.exists
        case .object(.presentationController(let id)): model[id].presentation != nil
        case .object(let object): object.isResponder ? model.exists(object) : model.identity(of: object).exists
        case .rule(let rule): model[model.owner(of: rule.equation.first.item)].identity.exists
        default: true
        }
    }

    private func element(of list: ExpressionNode, at index: ExpressionNode) throws -> Value {
        let owner = try value(of: list)
        if case .nothing = owner, case .member(_, _, _, true) = list.form { return .nothing }
        guard case .list(let elements) = owner else { throw mismatch(list, is: owner, not: "a list") }
        return try element(of: elements, at: index)
    }

    func element(of elements: [Value], at index: ExpressionNode) throws -> Value {
        let number = try number(index)
        guard let position = Int(exactly: number), elements.indices.contains(position) else {
            throw index.source.refusal("there is nothing at \(number.text) in a list of \(elements.count)")
        }
        return elements[position]
    }
}
