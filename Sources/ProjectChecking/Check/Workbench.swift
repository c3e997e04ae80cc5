import InterfaceBuilder
import LayoutDiagnostics
import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import Synchronization
import UIKitBridge
import UIModel
import UIRuntime

/// A project's code, ready to run scene after scene. It serves one thread at a time.
final class Workbench {
    let project: OpenProject
    private var current: (runtime: Runtime, code: AppCode, start: Mark)?
    fileprivate let library: ParsedLibrary

    init(_ project: OpenProject, library: ParsedLibrary = ParsedLibrary()) {
        (self.project, self.library) = (project, library)
    }

    fileprivate func release() { current?.code.release() }

    /// An empty app on the device, with the project loaded and nothing of it run. The last one is void from now on.
    func fresh(in environment: Environment, language: String?) throws -> (runtime: Runtime, code: AppCode) {
        if current == nil {
            let runtime = try Stage.emptyRuntime(in: environment)
            let code = AppCode(runtime, library: library)
            code.interpreter.tracksObjects = true
            code.load(project)
            runtime.model.forgetHistory()
            current = (runtime, code, runtime.model.mark)
        }
        guard let (runtime, code, start) = current else { throw Refusal("the project is not loaded") }
        runtime.model.rollBack(to: start)
        // With nothing left of the last scene, not even its ids, a result cannot depend on which thread gets a file.
        runtime.forgetUnmadeRecords()
        code.forgetObjects()
        if runtime.model.environment != environment { runtime.model.updateState { $0.environment = environment } }
        project.contents.strings.language = language
        return (runtime, code)
    }
}

/// The projects of a run, each read once for every thread that works on it.
package final class Workbenches: Sendable {
    private let idle = Mutex<[String: [Held]]>([:])

    /// Nothing else refers to a bench while it is idle.
    private struct Held: @unchecked Sendable {
        let bench: Workbench
    }

    package init() {}

    func with<Result>(_ scope: CodeScope, overlay: FileOverlay = FileOverlay(), _ work: (Workbench) throws -> Result)
        throws -> Result
    {
        let bench = idle.withLock { $0[scope.key]?.popLast() }?.bench ?? Workbench(scope.open())
        let held = Held(bench: bench)
        defer { idle.withLock { $0[scope.key, default: []].append(held) } }
        return try DeepStack.run {
            guard !overlay.changes.isEmpty else { return try work(bench) }
            let patched = Workbench(try OpenProject(bench.project, with: overlay), library: bench.library)
            defer { patched.release() }
            return try work(patched)
        }
    }

    package func unreadTables(in scope: CodeScope) -> [Refusal] {
        (try? with(scope) { $0.project.contents.strings.refusals }) ?? []
    }

    /// The Swift files that declare a controller, a view or a cell, and whether there is any Swift at all.
    package func sceneFiles(in scope: CodeScope) -> (files: [String], hasSwift: Bool) {
        let found = try? with(scope) { bench in
            (bench.project.scenes.map(\.place.file).distinct(), !bench.project.files.isEmpty)
        }
        return found ?? ([], false)
    }
}

/// The code that runs with a file.
package enum CodeScope: Hashable, Sendable {
    case folder(String)
    /// A Swift file that was named by itself.
    case around(String)

    /// For a storyboard or a xib that was named by itself, which has code only in an Xcode project.
    package init?(document path: String) {
        guard Project(holding: path)?.definition != nil, let folder = Project.folder(around: path) else { return nil }
        self = .folder(folder)
    }

    fileprivate var key: String {
        switch self {
        case .folder(let path), .around(let path): path
        }
    }

    fileprivate func open() -> OpenProject {
        if case .around = self { OpenProject(around: key) } else { OpenProject(folder: key) }
    }
}
