import ProjectFiles

extension SupportedScreens {
    package init(for document: InterfaceBuilderDocument) {
        self = Project(holding: document.path).flatMap(Self.init(project:)) ?? Self(designedIn: document)
    }

    /// The canvas's own, and those that the document has size-class variations for.
    private init(designedIn document: InterfaceBuilderDocument) {
        self.init()
        var keys: Set<String> = []
        document.root.walk { element in
            if element.tag == "variation", let key = element.key { keys.insert(key) }
            return true
        }
        let canvas = document.canvasEnvironment
        let drawn = Orientations(portrait: !canvas.isLandscape, landscape: canvas.isLandscape)
        if canvas.device.idiom == .pad { pad = drawn } else { phone = drawn }
        if keys.contains(where: { $0.contains("heightClass=compact") }) {
            phone = Orientations(portrait: true, landscape: true)
        }
        if keys.contains("heightClass=regular-widthClass=regular") || keys.contains("widthClass=regular") {
            pad = Orientations(portrait: true, landscape: true)
        }
    }
}
