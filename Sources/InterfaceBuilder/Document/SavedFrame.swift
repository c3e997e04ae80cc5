import ProjectFiles
import UIModel

/// The frame that Xcode saved for a view that constraints place.
package struct SavedFrame: Sendable {
    package var id: String
    package var frame: Rect
    package var origin: Origin
    /// False where the frame is known to be stale: in or under a view that Xcode flagged as misplaced or ambiguous, or
    /// a hidden member of a stack.
    package var isTrusted: Bool
}

extension InterfaceBuilderDocument {
    /// In the order of the file.
    package var savedFrames: [SavedFrame] {
        var frames: [SavedFrame] = []
        var stale: Set<Int> = []
        root.walk { element in
            let isStale =
                stale.contains(element.order) || element.flag("misplaced") == true || element.flag("ambiguous") == true
            if isStale { stale.formUnion(element.children.map(\.order)) }
            if element.tag == "stackView" {
                stale.formUnion(element.list("subviews").filter { $0.flag("hidden") == true }.map(\.order))
            }
            if element.isPlacedByConstraints, let id = element.id, index.elements[id] === element,
                let frame = element.savedFrame()
            {
                frames.append(SavedFrame(id: id, frame: frame, origin: origin(of: element), isTrusted: !isStale))
            }
            return true
        }
        return frames
    }
}

extension Element {
    var isPlacedByConstraints: Bool {
        flag("translatesAutoresizingMaskIntoConstraints") == false && flag("fixedFrame") != true
    }
}
