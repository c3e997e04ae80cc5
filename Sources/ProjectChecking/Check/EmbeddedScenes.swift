import InterfaceBuilder
import ProjectFiles
import Synchronization

/// Which scenes a project's storyboards embed from one another. Each project is searched once.
package final class EmbeddedScenes: Sendable {
    private let known = Mutex<[String: [StoryboardReference]]>([:])

    /// The references to this storyboard that an embed segue leads to.
    func references(to document: InterfaceBuilderDocument) -> [StoryboardReference] {
        guard document.isStoryboard, let folder = Project(holding: document.path)?.folder else { return [] }
        return known.withLock { known in
            let all =
                known[folder]
                ?? Project.files(in: folder, extensions: ["storyboard"]).flatMap { path -> [StoryboardReference] in
                    guard let data = try? InputFile.data(found: path), data.firstRange(of: "kind=\"embed\"".utf8) != nil
                    else { return [] }
                    return (try? InterfaceBuilderDocument(data, path: path))?.embeddedReferences ?? []
                }
            known[folder] = all
            return all.filter { $0.storyboard + ".storyboard" == document.fileName }
        }
    }
}
