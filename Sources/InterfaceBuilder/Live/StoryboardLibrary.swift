import ProjectFiles
import UIModel

/// Finds and keeps the storyboards that references lead to.
final class StoryboardLibrary {
    /// By name, without the extension.
    private var documents: [String: Result<InterfaceBuilderDocument, Refusal>] = [:]

    func add(_ document: InterfaceBuilderDocument) {
        if document.isStoryboard {
            documents[String(document.fileName.dropLast(".storyboard".count))] = .success(document)
        }
    }

    /// The scene itself, or the one that a reference stands for.
    func resolve(_ scene: Scene, of document: InterfaceBuilderDocument) throws(Refusal) -> (
        scene: Scene, document: InterfaceBuilderDocument
    ) {
        var (current, holder, seen) = (scene, document, [Element]())
        while current.kind == .reference {
            guard !seen.contains(where: { $0 === current.element }) else {
                throw Refusal("the storyboard reference \(scene.name) leads back to itself", at: scene.origin)
            }
            seen.append(current.element)
            if let name = current.element["storyboardName"] { holder = try storyboard(name, for: current, of: holder) }
            let identifier = current.element["referencedIdentifier"]
            let target =
                identifier == nil ? holder.initialScene : holder.scenes.first { $0.storyboardIdentifier == identifier }
            guard let target else {
                let wanted = identifier.map { "scene with the Storyboard ID '\($0)'" } ?? "initial view controller"
                throw Refusal("\(holder.fileName) has no \(wanted)", at: current.origin)
            }
            current = target
        }
        return (current, holder)
    }

    private func storyboard(_ name: String, for reference: Scene, of document: InterfaceBuilderDocument) throws(Refusal)
        -> InterfaceBuilderDocument
    {
        if let known = documents[name] { return try known.get() }
        let loaded = Result { () throws(Refusal) in
            guard let path = Project.file(named: name + ".storyboard", near: document.path) else {
                throw Refusal(
                    "\(name).storyboard is not beside \(document.fileName), nor in its project", at: reference.origin)
            }
            return try InterfaceBuilderDocument(InputFile.data(found: path), path: path)
        }
        documents[name] = loaded
        return try loaded.get()
    }
}
