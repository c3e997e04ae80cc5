import Foundation
import ProjectFiles
import Synchronization
import UIModel

/// A storyboard or xib, read once. Its scenes can be built into any number of models.
package final class InterfaceBuilderDocument: SourceDocument {
    /// As it was given.
    package let path: String
    package let isStoryboard: Bool
    package let scenes: [Scene]
    package let data: Data
    let knownSurvey = Mutex<DocumentSurvey?>(nil)
    /// The ids of the scenes that another storyboard embeds.
    let embeddedElsewhere = Mutex<Set<String>>([])
    package let root: Element
    let index: DocumentIndex
    let canvas: Canvas

    /// Whether the data looks like XML from Interface Builder, of any platform or age.
    package static func recognizes(_ data: Data) -> Bool {
        let start = ElementReader.trimmed(data).prefix(1024)
        return start.starts(with: "<?xml".utf8) || start.starts(with: "<document".utf8)
            || start.first == UInt8(ascii: "<") && start.range(of: Data("com.apple.InterfaceBuilder".utf8)) != nil
    }

    package convenience init(contentsOf path: String) throws(Refusal) {
        try self.init(InputFile.data(at: path), path: path)
    }

    package init(_ data: Data, path: String) throws(Refusal) {
        (self.path, self.data) = (path, data)
        root = try ElementReader.root(of: data, path: path)
        try Self.checkPlatform(of: root, path: path)
        isStoryboard = root["type"]?.contains("Storyboard") ?? (root.child("scenes") != nil)
        index = try DocumentIndex(root, path: path)
        canvas = Canvas(root)
        scenes = Scene.all(in: root, path: path)
    }

    /// In the order of the file.
    package var remarks: [Remark] { index.remarks }
    /// The names of the custom classes in it.
    package var customClasses: Set<String> {
        Set(index.elements.values.compactMap { $0["customClass"] })
    }

    /// The class of a xib's File's Owner.
    package var ownerClass: String? {
        scenes.first?.companions.first { $0["placeholderIdentifier"] == "IBFilesOwner" }?["customClass"]
    }

    var resources: ProjectResources { ProjectResources.around(path) }

    /// The device that Xcode's canvas showed.
    package var canvasEnvironment: Environment { canvas.environment }

    /// The scene with the arrow, if there is one.
    package var initialScene: Scene? { root["initialViewController"].flatMap(scene(withID:)) }

    /// Finds a scene by its name, its Storyboard ID, its class, its title, or the id of anything in it.
    package func scene(named word: String) throws(Refusal) -> Scene {
        let tests: [(Scene) -> Bool] = [
            { $0.id == word || $0.sceneID == word || $0.storyboardIdentifier == word }, { $0.name == word },
            { $0.className == word || $0.title == word }, { $0.id == self.scene(holding: word)?.id },
        ]
        for test in tests {
            let matches = scenes.filter(test)
            if matches.count == 1 { return matches[0] }
            if matches.count > 1 {
                throw Refusal("'\(word)' could be \(listed(matches.map(\.id), conjunction: "or", limit: 6))")
            }
        }
        throw Refusal("\(fileName) has no scene '\(word)'").suggesting(
            word, among: scenes.flatMap { [$0.name, $0.id] })
    }

    /// The scene in which the object with this id lies.
    package func scene(holding id: String) -> Scene? {
        guard let element = index.elements[id] else { return nil }
        var (low, high) = (0, scenes.count)
        while low < high {
            let middle = (low + high) / 2
            if scenes[middle].start <= element.order { low = middle + 1 } else { high = middle }
        }
        return low > 0 ? scenes[low - 1] : nil
    }

    package var fileName: String { String(path.lastPathPart) }

    /// The first that has it.
    package func element(withID id: String) -> Element? { index.elements[id] }

    func scene(withID id: String) -> Scene? { scene(holding: id).flatMap { $0.id == id ? $0 : nil } }

    func origin(of element: Element) -> Origin { Origin(file: path, line: element.line) }

    private static func checkPlatform(of root: Element, path: String) throws(Refusal) {
        let place = Origin(file: path, line: root.line)
        guard root.tag != "archive" else {
            throw Refusal(
                "this xib is in the format of Xcode 4 and earlier",
                notes: ["save it once in a newer Xcode to convert it"],
                at: place)
        }
        guard root.tag == "document", let runtime = root["targetRuntime"] else {
            throw Refusal("this XML is not a storyboard or a xib: its root is <\(root.tag)>", at: place)
        }
        guard !runtime.hasPrefix("iOS") else { return }
        let platforms = ["MacOSX.Cocoa": "macOS, and uses AppKit", "watchKit": "watchOS", "AppleTV": "tvOS"]
        throw Refusal(
            "this document is for \(platforms[runtime] ?? runtime); uidb models UIKit on iOS", at: place,
            code: .otherPlatform)
    }
}
