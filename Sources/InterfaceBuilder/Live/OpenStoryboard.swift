import ProjectFiles
import UIModel
import UIRuntime

/// A storyboard or xib as it was when a session opened it. The file is never read again.
package final class OpenStoryboard: SceneProvider {
    package let document: InterfaceBuilderDocument
    package let loader: SceneLoader

    init(_ document: InterfaceBuilderDocument, loader: SceneLoader) {
        (self.document, self.loader) = (document, loader)
    }

    package func instantiate(_ id: String, in runtime: Runtime) throws(Refusal) -> ControllerID {
        guard let scene = document.scene(withID: id) else { throw Refusal("\(document.fileName) has no scene \(id)") }
        return try loader.instantiate(scene, of: document, in: runtime)
    }
}
