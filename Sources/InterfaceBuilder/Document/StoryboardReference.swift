/// A scene of another storyboard.
package struct StoryboardReference: Sendable {
    package let storyboard: String
    /// `nil` is the initial scene.
    let identifier: String?
}

extension InterfaceBuilderDocument {
    /// The scenes of other storyboards that its container views hold.
    package var embeddedReferences: [StoryboardReference] {
        scenes.filter {
            $0.kind == .reference && index.incomingSegues[$0.id]?.contains { $0["kind"] == "embed" } == true
        }
        .compactMap { scene in
            scene.element["storyboardName"].map {
                StoryboardReference(storyboard: $0, identifier: scene.element["referencedIdentifier"])
            }
        }
    }

    /// Says that other storyboards embed these scenes, which so have a container's size and not a screen's.
    package func noteEmbedded(_ references: [StoryboardReference]) {
        let ids = references.compactMap { reference in
            reference.identifier == nil
                ? initialScene?.id : scenes.first { $0.storyboardIdentifier == reference.identifier }?.id
        }
        embeddedElsewhere.withLock { $0 = Set(ids) }
        knownSurvey.withLock { $0 = nil }
    }
}
