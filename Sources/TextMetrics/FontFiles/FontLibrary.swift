/// The fonts that a project brings with it.
package struct FontLibrary: Sendable {
    package static let extensions = ["ttf", "otf", "ttc", "TTF", "OTF"]

    private var faces: [FontFace] = []
    /// The files that hold no face that can be used.
    package private(set) var damaged: [String] = []
    /// Whether there are files, and no HarfBuzz to read them with.
    package private(set) var lacksHarfBuzz = false

    package init(paths: [String]) {
        guard !paths.isEmpty else { return }
        guard let library = HarfBuzz.shared else {
            lacksHarfBuzz = true
            return
        }
        for path in paths {
            let found = FontFace.all(at: path, with: library)
            if found.isEmpty { damaged.append(path) }
            faces += found
        }
    }

    /// The font with its face, if that is here. Documented: the name of a family stands for its regular face.
    package func finding(_ font: Font) -> Font {
        guard let name = font.name else { return font }
        let named = faces.first { $0.names.contains(name) }
        let family = faces.filter { $0.family == named?.family ?? name }
        let styled = { (style: String) in family.first { $0.names[0].lowercased().hasSuffix("-" + style.lowercased()) }
        }
        var font = font
        font.face =
            (font.weight == .regular ? nil : styled(font.weight.rawValue)) ?? named ?? styled("regular") ?? family.first
        return font
    }
}
