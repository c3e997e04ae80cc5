import InterfaceBuilder
import ProjectFiles
import UIKitBridge
import UIModel

/// Every screen of a project, shown once on one device, to be searched for what a log names.
package struct ProjectScreens {
    private let options = CheckOptions()
    private let targets: [CheckTarget]
    private let scope: CodeScope?

    package init(at path: String) throws(Refusal) {
        if !InputFile.isFolder(path) { _ = try InputFile.data(at: path) }
        (targets, scope) = CheckTarget.all(at: path, options: options)
        guard !targets.isEmpty else {
            throw Refusal(
                "there are no storyboards or xibs here, and no Swift that declares a controller or a view",
                at: Origin(file: path, line: 0))
        }
    }

    /// The file and line of each of the classes that the project declares.
    func declarations(of names: [String]) -> [String: String] {
        let found = try? scope.map { scope in
            try options.benches.with(scope) { bench in
                bench.project.scenes.filter { names.contains($0.name) }.map {
                    ($0.name, "\($0.place.file):\($0.place.line)")
                }
            }
        }
        return Dictionary(found ?? []) { first, _ in first }
    }

    package func run(_ searches: inout [SourceSearch], shouldStop: () -> Bool = { false }) {
        guard !searches.isEmpty else { return }
        for target in targets where !shouldStop() {
            // A screen that cannot be shown costs only itself.
            try? withSubjects(of: target) { subject in
                let stage =
                    (subject.spansScreen ? try? subject.stage(Condition(Environment())) : nil)
                    ?? (target.path.hasSuffix(".swift") ? nil : try? subject.stage(.canvas))
                guard let stage else { return }
                for index in searches.indices { searches[index].consider(stage.runtime, named: subject.name) }
            }
        }
    }

    private func withSubjects(of target: CheckTarget, _ visit: (Subject) -> Void) throws {
        if target.path.hasSuffix(".swift"), let scope = target.scope {
            return try options.benches.with(scope) { bench in
                for scene in bench.project.scenes where scene.place.file == target.path {
                    visit(Subject(scene, bench: bench))
                }
            }
        }
        let document = try InterfaceBuilderDocument(InputFile.data(at: target.path), path: target.path)
        func visitScenes(on bench: Workbench?) {
            for scene in document.scenes where scene.kind != .reference {
                visit(Subject(scene, of: document, translations: Translations(), bench: bench))
            }
        }
        guard let scope = target.scope, !document.customClasses.isEmpty else { return visitScenes(on: nil) }
        try options.benches.with(scope) { visitScenes(on: $0) }
    }
}
