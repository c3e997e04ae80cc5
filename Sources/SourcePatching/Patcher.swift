import InterfaceBuilder
import LayoutDiagnostics
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import UIModel

/// Carries edits of a model to the storyboards, xibs and Swift that it was made from. It writes nothing.
package struct Patcher {
    private let model: Model
    private let outlines: CodeOutlines

    package init(_ model: Model, outlines: CodeOutlines = CodeOutlines()) {
        (self.model, self.outlines) = (model, outlines)
    }

    package func patch(for remedies: [Remedy]) -> Patch { patch(for: remedies.map { ObjectEdit($0, in: model) }) }

    package func patch(for edits: [ObjectEdit]) -> Patch {
        // Parsing recurses as deeply as the code nests.
        (try? DeepStack.run { make(edits) }) ?? Patch()
    }

    /// Removes a constraint that names a view which is not in its file. `nil` for any other element.
    package static func patch(removingConstraint id: String, from document: InterfaceBuilderDocument) -> Patch? {
        var (editor, patch) = (StoryboardEditor(document, of: Model()), Patch())
        guard let element = document.element(withID: id), element.tag == "constraint",
            (try? editor.remove(element)) != nil,
            editor.warnings.isEmpty
        else { return nil }
        patch.changes = [editor.change]
        return patch
    }

    private func make(_ edits: [ObjectEdit]) -> Patch {
        var (patch, storyboards) = (Patch(), [StoryboardEditor]())
        var code = SwiftEditor(model, outlines: outlines, making: edits)
        for edit in edits {
            do {
                guard let document = try drawnHome(of: edit) else {
                    try code.make(edit)
                    continue
                }
                let known = storyboards.firstIndex { $0.original.path == document.path }
                var editor = known.map { storyboards[$0] } ?? StoryboardEditor(document, of: model)
                try editor.make(edit)
                if let known { storyboards[known] = editor } else { storyboards.append(editor) }
            } catch {
                var leftover = error as? Patch.Leftover ?? Patch.Leftover((error as? Refusal)?.message ?? "\(error)")
                leftover.reason = "\(edit.subject(in: model)): \(leftover.reason)"
                patch.leftovers.append(leftover)
            }
        }
        patch.changes = (storyboards.map(\.change) + code.changes).filter { !$0.isEmpty }
        patch.warnings = storyboards.flatMap(\.warnings)
        return patch
    }

    /// The storyboard or xib that takes the edit, or `nil` where it is for Swift.
    private func drawnHome(of edit: ObjectEdit) throws -> InterfaceBuilderDocument? {
        let objects: [Object]
        switch edit {
        case .view(let view, _, _): objects = [.view(view)]
        case .constraint(let id, _, _): objects = [.constraint(id)]
        case .add(let constraint):
            let (first, second) = model.owners(of: constraint.equation)
            objects = [.view(first), .view(second ?? first)]
        case .other: throw Patch.Leftover("only constraints and properties are written to files")
        }
        let documents = objects.map { model.identity(of: $0).source?.document }
        if documents.contains(where: { $0 is SourceText }) { return nil }
        guard let document = documents[0] as? InterfaceBuilderDocument, documents.allSatisfy({ $0 != nil }) else {
            // A controller's own view is made by UIKit, and is still `view` in its code.
            if case .view(let view) = objects[0], model[view].controller.map({ model[$0].runsItsClass }) == true {
                return nil
            }
            throw Patch.Leftover("it does not come from a storyboard, a xib or a Swift file")
        }
        guard documents.allSatisfy({ $0?.path == document.path }) else {
            throw Patch.Leftover("its two views are in different files")
        }
        return document
    }
}
