import ProjectFiles
import Synchronization
import TextMetrics

/// The fonts, images and colours of a project. Each kind is searched for when it is first wanted, once in a run.
package final class ProjectResources: Sendable {
    /// By a project's folder, and by each folder in it that has been asked about.
    private static let known = Mutex<[String: ProjectResources]>([:])

    private let folder: String
    /// A file in no project has only its neighbours, since its folder could be anything.
    private let isProject: Bool
    private let knownFonts = Mutex<FontLibrary?>(nil)
    private let knownAssets = Mutex<AssetCatalogs?>(nil)

    private init(folder: String, isProject: Bool) { (self.folder, self.isProject) = (folder, isProject) }

    package static func around(_ file: String) -> ProjectResources {
        let own = InputFile.folder(of: file)
        if let found = known.withLock({ $0[own] }) { return found }
        let root = Project.folder(around: file)
        return known.withLock {
            let resources = $0[root ?? own] ?? ProjectResources(folder: root ?? own, isProject: root != nil)
            ($0[root ?? own], $0[own]) = (resources, resources)
            return resources
        }
    }

    /// Those of every project that the run has met.
    package static var allNotes: [Refusal] { known.withLock { $0.sorted { $0.key < $1.key } }.flatMap(\.value.notes) }

    package var fonts: FontLibrary {
        knownFonts.withLock {
            let fonts = $0 ?? FontLibrary(paths: files(FontLibrary.extensions))
            $0 = fonts
            return fonts
        }
    }

    /// Why fonts that were looked for could not be used.
    package var notes: [Refusal] {
        guard let fonts = knownFonts.withLock({ $0 }) else { return [] }
        let missing = Refusal(
            "the project's fonts are estimated, since reading them takes HarfBuzz (libharfbuzz0b on Debian)")
        return (fonts.lacksHarfBuzz ? [missing] : [])
            + fonts.damaged.map {
                Refusal("this font is damaged, so text in it is estimated", at: Origin(file: $0, line: 0))
            }
    }

    /// The font with its face, where the project has that. The system's own fonts cost no search.
    package func finding(_ font: Font) -> Font {
        font.name.map(Font.isPartOfSystem) == false ? fonts.finding(font) : font
    }

    package var assets: AssetCatalogs {
        knownAssets.withLock {
            let assets = $0 ?? AssetCatalogs(paths: files(["json", "png", "jpg"]))
            $0 = assets
            return assets
        }
    }

    /// A colour set's colour, with its dark one.
    package func color(named name: String) -> Color? {
        guard let (light, dark) = assets.color(named: name) else { return nil }
        let color = { (value: AssetCatalogs.ColorValue) -> Color? in
            switch value {
            case .system(let name): Color(system: name)
            case .components(let parts): Color(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3])
            }
        }
        return color(light).map {
            $0.withDark(dark.flatMap(color)?.resolved(isDark: true) ?? $0.resolved(isDark: true))
        }
    }

    private func files(_ extensions: [String]) -> [String] {
        guard !isProject else { return Project.files(in: folder, extensions: extensions).filter(InputFile.isRegular) }
        return InputFile.entries(of: folder).flatMap { entry -> [String] in
            guard InputFile.isFolder(entry) else {
                return extensions.contains { entry.hasSuffix("." + $0) } ? [entry] : []
            }
            let holdsResources = ["/Fonts", "/Resources", ".xcassets"].contains(where: entry.hasSuffix)
            return holdsResources ? Project.files(in: entry, extensions: extensions) : []
        }.filter(InputFile.isRegular)
    }
}

extension Model {
    /// Those of the project that the view, or the nearest view around it, was made from.
    package func resources(of view: ViewID) -> ProjectResources? {
        ancestry(of: view).lazy.compactMap { self[$0].identity.source == nil ? nil : self[$0].identity.origin?.file }
            .first
            .map(ProjectResources.around)
    }
}
