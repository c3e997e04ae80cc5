import ProjectFiles
import UIModel
import UIRuntime

/// What building one scene made.
package struct ImportedScene: Sendable {
    package let scene: Scene
    /// A xib's view that is laid out as saved has none.
    package internal(set) var controller: ControllerID?
    /// The scene's own view first. As saved, its cells, headers and loose views follow, each a layout of its own.
    package internal(set) var roots: [ViewID] = []
    /// Every view, installed or not.
    package internal(set) var views: [ViewID] = []
    package internal(set) var constraints: [ConstraintID] = []
    /// What could not be built, besides the document's own remarks.
    package internal(set) var remarks: [Remark] = []
}

/// Builds one scene into a model, either for a device or as it was on Xcode's canvas.
final class SceneBuilder {
    let document: InterfaceBuilderDocument
    let runtime: Runtime
    /// `nil` for a device.
    let canvas: Canvas?
    /// Translations, by keys such as `ID.text`.
    let strings: [String: String]
    var result: ImportedScene

    /// The views that have been made, in order. Their subviews are made when their turn comes.
    var made: [(element: Element, id: ViewID)] = []
    /// What each id of the scene stands for.
    var items: [String: Item] = [:]
    /// The old top and bottom layout guides, with the edge of the safe area that each lies on.
    var barGuides: [String: Attribute] = [:]
    var constraints: [String: ConstraintID] = [:]
    /// The saved width of the list that each cell was drawn in.
    var listWidths: [ViewID: Double] = [:]
    var segues: [(segue: Segue, element: Element)] = []
    /// Set where the views are made for code to place, as a nib's and a prototype cell's are.
    var loading: (owner: Object?, roots: [Element])?

    var model: Model { runtime.model }
    var scene: Scene { result.scene }

    init(
        _ scene: Scene, of document: InterfaceBuilderDocument, in runtime: Runtime, canvas: Canvas?,
        strings: [String: String]
    ) {
        self.document = document
        self.runtime = runtime
        self.canvas = canvas
        self.strings = strings
        result = ImportedScene(scene: scene)
    }

    /// Makes the controller and its views, but none of its children. Returns the scene's size-class variations.
    func build() throws(Refusal) -> [Variation] {
        do {
            try makeControllerAndRoots()
            var next = 0
            while next < made.count {
                try makeContents(of: made[next].element, in: made[next].id)
                next += 1
            }
            result.views = made.map(\.id)
            try makeConstraints()
            if canvas == nil, loading == nil { try placeViewsOfCellStyles() }
        } catch {
            throw Refusal(error.message, notes: error.notes, at: error.origin ?? scene.origin)
        }
        if let controller = result.controller { model.update(controller) { $0.sceneViews = result.views } }
        pinUnconstrainedViews()
        connect()
        return variations()
    }

    private func makeControllerAndRoots() throws(Refusal) {
        if let loading {
            for element in loading.roots { result.roots.append(try makeRoot(element, isMain: false)) }
            return
        }
        let isView = if case .view = scene.kind { true } else { false }
        if !isView || canvas == nil { result.controller = try runtime.lifecycle.awaken(controller()) }
        if let element = isView ? scene.element : scene.element.child(key: "view") {
            let root = try makeRoot(element, isMain: true)
            if canvas == nil { try install(root, from: element) }
        }
        for companion in scene.companions where Vocabulary.views[companion.tag] != nil {
            try makeRoot(companion, isMain: false)
        }
        for holder in scene.element.children where holder.tag == "navigationItem" || holder.tag == "toolbarItems" {
            try makeBarViews(in: holder)
        }
    }

    /// The Interface Builder id is the key, and an outlet or a user's label is the label. A second copy of a scene, or an id
    /// that is repeated, gets a number.
    func identity(of element: Element, label: String? = nil) -> Identity {
        let key = element.id.map { model.names[$0] == nil ? $0 : model.firstFreeName(prefix: $0 + "_", from: 2) }
        let name = label ?? element.id.flatMap { document.index.outlets[$0] } ?? element.string("userLabel")?.asName
        // Fixes are commands, so an id that no command could spell needs a label.
        let plain = (name ?? key)?.asPlainName
        var identity = Identity(
            key: key, label: name == nil && plain == key ? nil : plain.map(model.freeName),
            origin: document.origin(of: element))
        identity.provenance = document.provenance(of: element)
        return identity
    }

    /// The element's string, in the language that was asked for.
    func translated(_ property: String, of element: Element, _ original: String?) -> String? {
        strings.isEmpty ? original : element.id.flatMap { strings["\($0).\(property)"] } ?? original
    }

    func skip(_ element: Element, because reason: String) {
        result.remarks.append(
            Remark(kind: .skipped, subject: element.tag, message: reason, origin: document.origin(of: element)))
    }
}
