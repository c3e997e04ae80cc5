import InterfaceBuilder
import LayoutEngine
import ProjectFiles
import UIModel

/// Opening storyboards and xibs.
extension Session {
    /// The storyboard or xib that is on screen, as it was when it was opened.
    var openDocument: InterfaceBuilderDocument? {
        if let root = model.state.rootViewController {
            return model[root].scene.flatMap { model.documents[$0.storyboard] as? OpenStoryboard }?.document
        }
        return model.screenRoots.reversed().lazy.compactMap { [model] in
            model[$0].identity.source?.document as? InterfaceBuilderDocument
        }.first
    }

    func open(_ document: InterfaceBuilderDocument, _ call: Invocation) throws -> Reply {
        let chosen = try call[option: "scene"].map { word in
            do throws(Refusal) {
                return try document.scene(named: word.text)
            } catch {
                throw word.refusal(
                    error.message,
                    notes: error.notes.isEmpty ? ["to list them: scenes \(call[0].text.quotedForCommand)"] : error.notes
                )
            }
        }
        guard let scene = chosen ?? document.initialScene ?? document.scenes.first else {
            throw Refusal("the file has no scenes or views", at: Origin(file: document.path, line: 0))
        }
        let language = call[option: "language"]
        let strings =
            try language.map { word in
                try word.blaming {
                    try Translations(of: document.path).strings(
                        in: word.text, onPad: model.environment.device.idiom == .pad)
                }
            }
            ?? [:]
        try loadedCode?.closeScenes()
        try SceneDiscarding(runtime).closeScenes()
        if runsCode, !call.has("no-code"), !call.has("as-saved") {
            loadCode(for: document)
        } else {
            loadedCode?.unload()
        }
        let imported: [ImportedScene]
        let place: String
        if call.has("as-saved") {
            model.updateState { $0.environmentBeforeCanvas = $0.environmentBeforeCanvas ?? $0.environment }
            try runtime.traits.setEnvironment(document.canvasEnvironment)
            imported = try (chosen.map { [$0] } ?? document.scenes).map {
                try document.buildAsSaved($0, in: runtime, strings: strings)
            }
            place = "as saved, on Xcode's canvas for \(model.environment.screenSize.text)"
        } else {
            if let environment = model.state.environmentBeforeCanvas {
                model.updateState { $0.environmentBeforeCanvas = nil }
                try runtime.traits.setEnvironment(environment)
            }
            let loader = SceneLoader(document, strings: strings)
            try outOfContext { _ = try loader.show(scene, of: document, in: runtime) }
            imported = loader.imported
            place = "at \(scene.name)"
        }
        try outOfContext(runtime.runUpdateCycle)
        // Taking their places is not a move.
        _ = engine.takeMoves()

        let (views, constraints) = (imported.flatMap(\.views), imported.flatMap(\.constraints))
        let scenes = imported.count == document.scenes.count ? "" : "\(imported.count) of "
        let contents = [
            scenes + counted(max(document.scenes.count, imported.count), "scene"), counted(views.count, "view"),
            counted(constraints.count, "constraint"),
        ]
        var remarks = document.remarks + imported.flatMap(\.remarks)
        if loadedCode?.project != nil { remarks.removeAll { $0.subject == "userDefinedRuntimeAttribute" } }
        let notes =
            Self.lines(for: remarks) + estimates(in: views) + (loadedCode?.project == nil ? [] : notes(onCodeOf: views))
        return Reply(lines: ["opened \(document.fileName) \(place): \(listed(contents))"] + notes.map { "  \($0)" }) {
            [model] in
            [
                "scenes": imported.map(\.scene.id), "views": views.map { model[$0].identity.id },
                "controllers": imported.compactMap(\.controller).map { model[$0].identity.id },
                "constraints": constraints.map { model[$0].identity.id },
                "skipped": remarks.filter { $0.kind == .skipped }.map {
                    "\($0.origin.text): \($0.subject): \($0.message)"
                },
            ]
        }
    }

    /// A line for each kind of skipped element and for the placeholders, and one for each of the first few bad ids.
    private static func lines(for remarks: [Remark]) -> [String] {
        func places(_ group: [Remark]) -> String {
            listed([group[0].origin.text] + group.dropFirst().map { String($0.origin.line) }, limit: 3)
        }
        let faults = remarks.filter { $0.kind == .danglingID || $0.kind == .repeatedID }
        var lines = faults.prefix(5).map { "warning: \($0.origin.text): \($0.message)" }
        if faults.count > 5 { lines.append("warning: \(faults.count - 5) more ids are dangling or repeated") }
        let skipped = Dictionary(grouping: remarks.filter { $0.kind == .skipped }, by: \.subject)
        for (tag, group) in skipped.sorted(by: { $0.key < $1.key }) {
            let what = group.count == 1 ? "<\(tag)>" : "\(group.count) of <\(tag)>"
            let reason = group.allSatisfy { $0.message == group[0].message } ? ": \(group[0].message)" : ""
            lines.append("skipped: \(what) at \(places(group))\(reason)")
        }
        let placeholders = remarks.filter { $0.kind == .placeholder }
        guard !placeholders.isEmpty else { return lines }
        return lines + [
            "kept: \(counted(placeholders.count, "placeholder")) that a build removes, at \(places(placeholders))"
        ]
    }

    private func estimates(in views: [ViewID]) -> [String] {
        let fonts = Set(
            views.filter { model[$0].content.font?.name != nil }.map(model.sizing.font).filter(\.isUnknown).compactMap(
                \.name))
        guard !fonts.isEmpty else { return [] }
        return ["estimated: text in \(listed(fonts.sorted(), limit: 4)), from another font's widths"]
            + (views.first.flatMap(model.resources)?.notes.map { $0.headline } ?? [])
    }
}
