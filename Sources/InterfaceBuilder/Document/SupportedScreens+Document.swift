import ProjectFiles

extension SupportedScreens {

    /// The canvas's own, and those that the document has size-class variations for.
    package init(designedIn document: InterfaceBuilderDocument) {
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
