import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// The app's own Swift, running against a runtime: the interpreter, with UIKit bound to the model.
///
/// The interpreter's heap is in the model's journal, so whatever undoes an edit undoes the code that made it.
package final class AppCode {
    package let interpreter: Interpreter
    unowned let runtime: Runtime
    /// What `print` has written since `takeOutput`.
    private var output = ""
    private var narrative: [String] = []
    /// The code that was last run, to which the spans of refusals refer.
    private var typed = ""
    /// An object's record keeps its place when its making is undone, so this needs no journal.
    var instances: [Object: SwiftInstance] = [:]
    /// The properties that UIKit's objects have and the model does not.
    let extras: JournaledTable<Extra, SwiftValue>
    /// The window that code made key, under the session's own, for which it then stands.
    let keyWindows: JournaledTable<ViewID, ViewID>
    /// The scenes whose views are still to be decoded.
    let archives: JournaledTable<ControllerID, Archive>
    /// Each list's prototype cells, by reuse identifier.
    var prototypes: [ViewID: (document: String, ids: [String: String])] = [:]
    /// What stopped a callback. UIKit's own work goes on, and then this is thrown.
    var fault: (any Error)?
    /// The controllers that are inside `loadView`.
    var loading: Set<ControllerID> = []
    var ownFunctions: [String: Bool] = [:]

    struct Extra: Hashable {
        let owner: ObjectIdentifier
        let name: String
    }

    var model: Model { runtime.model }

    package init(_ runtime: Runtime, library: ParsedLibrary = ParsedLibrary()) {
        (self.runtime, interpreter) = (runtime, Interpreter(reusing: library))
        (extras, keyWindows) = (JournaledTable(runtime.model), JournaledTable(runtime.model))
        archives = JournaledTable(runtime.model)
        runtime.hooks = self
        model.willMark = { [weak self] in self?.interpreter.checkpoint() }
        interpreter.onChange = { [unowned self] in model.note(HeapEdit(change: $0)) }
        interpreter.buildingWords = [
            "addSubview", "addArrangedSubview", "insertSubview", "insertArrangedSubview", "addChild", "constraint",
            "activate", "makeConstraints", "remakeConstraints", "addConstraint", "addConstraints",
        ]
        interpreter.conditions = Self.conditions
        interpreter.hooks.systemVersion = { [model] in [Int(model.environment.release), 0] }
        connectHooks()
        for binding in Self.bindings { binding.init(code: self).declare() }
    }

    private static var bindings: [any Binding.Type] {
        [
            GeometryBinding.self, BundleBinding.self, PaintBinding.self, FontBinding.self, ImageBinding.self,
            AttributedTextBinding.self, EnvironmentBinding.self, ResponderBinding.self, ViewBinding.self,
            ViewLayoutBinding.self, AnchorBinding.self, ConstraintBinding.self, StackViewBinding.self,
            TextBinding.self, ControlBinding.self, ButtonBinding.self, ScrollViewBinding.self, ListBinding.self,
            TableBinding.self, CollectionBinding.self, CollectionLayoutBinding.self,
            ControllerBinding.self, PresentationBinding.self, ContainerBinding.self, NibBinding.self,
            SnapKitBinding.self,
        ]
    }

    private func connectHooks() {
        interpreter.hooks.print = { [unowned self] in output += $0 }
        interpreter.hooks.isInterrupted = { [unowned self] in runtime.engine.shouldStop() }
        interpreter.hooks.variable = { [unowned self] in try variable(named: $0) }
        interpreter.hooks.stored = { [unowned self] in name($0) }
        interpreter.hooks.unknownUse = { [unowned self] in castDoubt(from: $0) }
        interpreter.hooks.undeclaredMember = { [unowned self] in try UndeclaredMembers(code: self).resolve($0) }
        interpreter.hooks.unresolvedName = { [unowned self] in try GeneratedAccessors(code: self).resolve($0, $1) }
        interpreter.hooks.standIn = { [unowned self] in try standIn(for: $0, named: $1) }
        interpreter.hooks.madeStandIn = { [unowned self] in markStandIn($0) }
        interpreter.hooks.missingSuperclass = Self.baseClass(guessedFrom:)
        interpreter.hooks.describe = { [unowned self] in object(of: .object($0)).map(model.description) }
    }

    /// Runs top-level code, and gives the value of its last statement.
    @discardableResult
    package func run(_ text: String, name: String = AppCode.promptName) throws -> SwiftValue {
        typed = text
        return try translatingFaults { try interpreter.run(text, name: name) }
    }

    /// Ends the transitions that typed code has begun, and then runs their completions and the main queue's work.
    package func finishTurn() throws {
        guard interpreter.hasQueuedWork else { return }
        try translatingFaults { try runtime.runUpdateCycle() }
    }

    package static let promptName = "<prompt>"

    /// What `#if` and `#available` are answered from.
    package static var conditions: CompileConditions {
        var conditions = CompileConditions()
        conditions.modules.formUnion(["SnapKit", "Then"])
        return conditions
    }

    /// What has been printed, without its last line break.
    package func takeOutput() -> String {
        defer { output = "" }
        return output.hasSuffix("\n") ? String(output.dropLast()) : output
    }

    /// Forgets what was printed and what went wrong, once the model has been rolled back past it.
    package func discardOutput() {
        (output, narrative, fault) = ("", [], nil)
    }

    /// Lets go of what the code has made, whose objects refer to each other. Nothing can run afterwards.
    package func release() {
        forgetObjects()
        interpreter.release()
    }

    /// Lets go of the objects, once the model has been rolled back to before any code ran.
    package func forgetObjects() {
        discardOutput()
        (instances, prototypes, loading) = ([:], [:], [])
        interpreter.emptyTrackedObjects()
    }

    /// The transitions that code has made since the last call, and those that UIKit refused, a line each.
    package func takeNarrative() -> [String] {
        defer { narrative = [] }
        return narrative
    }

    func narrate(_ text: String) {
        guard narrative.count < 20 else { return }
        let origin = site.origin
        narrative.append(text + (origin?.command == nil ? origin.map { " (\($0.text))" } ?? "" : ""))
    }

    /// Throws what stopped a callback since the last call, if anything did.
    package func checkCallbacks() throws {
        try translatingFaults {}
    }

    package func translatingFaults<Result>(_ work: () throws -> Result) throws -> Result {
        do {
            let result = try work()
            if let stopped = fault.take() { throw stopped }
            return result
        } catch {
            let first = fault.take() ?? error
            guard let stopped = first as? CodeFault else { throw first }
            throw stopped.kind == .interrupted ? CancellationError() : refusal(for: stopped)
        }
    }

    private func refusal(for fault: CodeFault) -> Refusal {
        var calls: [(frame: CodeFrame, count: Int)] = []
        for frame in fault.backtrace where fault.backtrace.count > 1 {
            if calls.last?.frame == frame { calls[calls.count - 1].count += 1 } else { calls.append((frame, 1)) }
        }
        var notes = calls.prefix(12).map { frame, count in
            "in \(frame.function) at \(origin(of: frame.place).text)" + (count > 1 ? ", \(count) times" : "")
        }
        if calls.count > 12 { notes.append("and \(calls.count - 12) more calls") }
        var refusal = Refusal(fault.message, notes: notes, code: fault.kind == .cannotRun ? .cannotRun : nil)
        if let place = fault.place, place.file != Self.promptName {
            refusal.origin = origin(of: place)
            if fault.kind == .syntax { refusal.notes.append("at column \(place.column)") }
        } else if let place = fault.backtrace.last?.place, place.source.bytes.elementsEqual(typed.utf8) {
            refusal.span = place.bytes
        }
        return refusal
    }

    /// Does some of UIKit's work for the code. What UIKit would raise an exception for stops the code as a trap does.
    @discardableResult
    func raising<Result>(_ work: () throws -> Result) throws -> Result {
        let outer = model.currentOrigin
        model.currentOrigin = site.origin
        defer { model.currentOrigin = outer }
        do {
            let result = try work()
            if let stopped = fault.take() { throw stopped }
            return result
        } catch let refusal as Refusal {
            throw CodeFault(.trap, refusal.message + (refusal.notes.first.map { " (\($0))" } ?? ""))
        }
    }
}

private struct HeapEdit: OutsideChange {
    let change: any HeapChange

    func swap() { change.swap() }
}
