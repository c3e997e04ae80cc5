import Foundation

/// The kinds of device that an app runs on, and the ways up that it allows on each.
package struct SupportedScreens: Sendable {
    package struct Orientations: Equatable, Sendable {
        package var portrait = false
        package var landscape = false

        package init(portrait: Bool = false, landscape: Bool = false) {
            (self.portrait, self.landscape) = (portrait, landscape)
        }

        package var isEmpty: Bool { !portrait && !landscape }
    }

    package var phone = Orientations()
    package var pad = Orientations()
    /// False where no project was found, so that they are those which the document was designed for.
    package var isDeclared = false

    package init() {}

    /// What any of the project's targets declares, in its build settings or its Info.plist.
    package init?(project: Project) {
        guard let project = project.xcodeProject,
            let objects = Self.propertyList(at: project + "/project.pbxproj")?["objects"] as? [String: [String: Any]]
        else { return nil }
        let key = "UISupportedInterfaceOrientations"
        var (families, onPhone, onPad) = ("", "", "")
        for settings in objects.values.compactMap({ $0["buildSettings"] as? [String: Any] }) {
            let file = (settings["INFOPLIST_FILE"] as? String)?.replacing("$(SRCROOT)/", with: "")
            let info = file.flatMap { Self.propertyList(at: "\(InputFile.folder(of: project))/\($0)") } ?? [:]
            func declared(_ setting: String, _ entry: String) -> String? {
                settings["INFOPLIST_KEY_" + key + setting] as? String ?? (info[key + entry] as? [String])?.joined()
            }
            families += settings["TARGETED_DEVICE_FAMILY"] as? String ?? ""
            onPhone += declared("_iPhone", "~iphone") ?? declared("", "") ?? ""
            onPad += declared("_iPad", "~ipad") ?? declared("", "") ?? ""
        }
        // Documented: an app that lists no orientations turns every way.
        func orientations(_ names: String) -> Orientations {
            Orientations(
                portrait: names.isEmpty || names.contains("Portrait"),
                landscape: names.isEmpty || names.contains("Landscape"))
        }
        if families.contains("1") || !families.contains("2") { phone = orientations(onPhone) }
        if families.contains("2") { pad = orientations(onPad) }
        isDeclared = true
    }

    static func propertyList(at path: String) -> [String: Any]? {
        (try? PropertyListSerialization.propertyList(from: InputFile.data(found: path), format: nil)) as? [String: Any]
    }
}
