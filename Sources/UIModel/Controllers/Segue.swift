import ProjectFiles

/// A scene of a storyboard, from which any number of controllers can be made.
package struct SceneReference: Equatable, Sendable {
    /// Its key in `Model.documents`.
    package var storyboard: String
    /// The Interface Builder id of the scene's controller.
    package var id: String
    /// What text calls the scene.
    package var name: String

    package init(storyboard: String, id: String, name: String) {
        self.storyboard = storyboard
        self.id = id
        self.name = name
    }
}

/// A transition that a storyboard declares. It belongs to its source controller.
package struct Segue: Equatable, Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        case show, showDetail, push, present, popover, embed, unwind, custom
    }

    package enum Trigger: Equatable, Sendable {
        /// Only `performSegue(withIdentifier:sender:)`.
        case manual
        /// A control or a cell. For an embed segue, the container view.
        case view(ViewID)
        /// The bar button item or gesture recognizer with this key.
        case item(String)
    }

    /// Its Interface Builder id.
    package var key: String
    package var kind: Kind
    package var identifier: String?
    /// `nil` for an unwind segue, which looks for its destination when it runs.
    package var destination: SceneReference?
    package var trigger: Trigger
    /// Overrides the destination's own style.
    package var style: ModalPresentationStyle?
    package var unwindAction: String?
    package var origin: Origin?

    package init(
        key: String, kind: Kind, identifier: String? = nil, destination: SceneReference? = nil,
        trigger: Trigger = .manual, origin: Origin? = nil
    ) {
        self.key = key
        self.kind = kind
        self.identifier = identifier
        self.destination = destination
        self.trigger = trigger
        self.origin = origin
    }

    package var name: String { identifier ?? key }
}
