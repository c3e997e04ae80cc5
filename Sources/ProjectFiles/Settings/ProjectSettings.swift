import Foundation
import Synchronization

/// What a project says of the devices and languages that its app meets.
package struct ProjectSettings: Sendable {
    private struct Target: Sendable {
        var members: [String]
        var screens: SupportedScreens
        var mainStoryboard: String?

    }

    /// The apps for iOS, or in a library's project, whatever is not a test.
    private var targets: [Target] = []
    /// The members of the targets for other platforms, and of those for iOS.
    private var foreign: (others: [String], own: [String]) = ([], [])
    /// What could not be read, and what was taken in its place.
    package private(set) var notes: [Refusal] = []
    /// `nil` for a library, which meets the languages of any app.
    package private(set) var languages: [String]?

    /// `path` is an `.xcodeproj` or XcodeGen's `project.yml`.
    package init(definedBy path: String) {
        let all: [BuildTarget]
        do {
            all = try path.hasSuffix(".yml") ? XcodeGenProject(at: path).targets : XcodeProject(at: path).targets
        } catch {
            notes = [Refusal("the project's settings were not read: \(error.message)", at: error.origin)]
            return
        }
        let own = all.filter { $0.kind != .tests && $0.runsOnIOS }
        foreign = (all.filter { !$0.runsOnIOS }.flatMap(\.members), own.flatMap(\.members))
        let apps = own.filter { $0.kind == .app }
        for target in apps.isEmpty ? own : apps { read(target, of: path) }
        guard !apps.isEmpty else { return }
        let members = own.flatMap(\.members)
        let tables = Project.files(in: InputFile.folder(of: path), extensions: ["strings", "xcstrings"])
        // A table that lies in no target does not ship, unless it is a package's.
        let shipped = tables.filter { table in
            members.isEmpty || Self.isFile(table, among: members)
                || table.contains("/Sources/") && Project(holding: table)?.folder != InputFile.folder(of: path)
        }
        languages = StringTables(paths: shipped).languages
    }

    /// Those of the apps that hold the file, or of all of them if none does.
    package func screens(for file: String) -> SupportedScreens? {
        let holders = holders(of: file).map(\.screens)
        return holders.first.map { holders.reduce($0) { $0.union($1) } }
    }

    package func mainStoryboard(ofAppWith file: String) -> String? {
        holders(of: file).lazy.compactMap(\.mainStoryboard).first
    }

    /// Whether it is a language's own copy of a storyboard or xib that the project has since replaced with the base one.
    package func isSuperseded(_ file: String) -> Bool {
        let folder = InputFile.folder(of: file)
        let base = "\(InputFile.folder(of: folder))/Base.lproj/\(file.lastPathPart)"
        return folder.hasSuffix(".lproj") && Self.isFile(base, among: foreign.own)
            && !Self.isFile(file, among: foreign.own)
    }

    /// Whether only the app for Apple TV, the watch or the Mac has the file.
    package func isForAnotherPlatform(_ file: String) -> Bool {
        Self.isFile(file, among: foreign.others) && !Self.isFile(file, among: foreign.own)
    }

    private static func isFile(_ file: String, among members: [String]) -> Bool {
        let path = "\(InputFile.folder(of: file))/\(file.lastPathPart)".utf8
        return members.contains {
            path.starts(with: $0.utf8) && [nil, UInt8(ascii: "/")].contains(path.dropFirst($0.utf8.count).first)
        }
    }

    private func holders(of file: String) -> [Target] {
        let own = targets.filter { Self.isFile(file, among: $0.members) }
        return own.isEmpty ? targets : own
    }

    private mutating func read(_ target: BuildTarget, of project: String) {
        var unread = target.settings.refusals.map {
            Refusal("settings of \(target.name) were not read: \($0.message)", at: $0.origin)
        }
        func setting(_ name: String) -> String? {
            guard let value = target.settings[name], !value.isEmpty else { return nil }
            guard value.contains("$") else { return value }
            unread.append(
                Refusal(
                    "\(name) of \(target.name) is \(value), which cannot be expanded, so Xcode's default is used",
                    at: Origin(file: project, line: 0)))
            return nil
        }
        var info = target.info
        if info.isEmpty, target.kind == .app, let file = setting("INFOPLIST_FILE") {
            let path = file.hasPrefix("/") ? file : "\(InputFile.folder(of: project))/\(file)"
            info = PropertyList.dictionary(at: path) ?? [:]
            if info.isEmpty {
                let message = "the Info.plist of \(target.name) was not read, so every orientation is taken as allowed"
                unread.append(Refusal(message, at: Origin(file: path, line: 0)))
            }
        }
        func entry(_ key: String, _ suffix: (setting: String, plist: String) = ("", "")) -> String? {
            setting("INFOPLIST_KEY_" + key + suffix.setting)
                ?? info[key + suffix.plist].map { target.settings.expanding("\($0)") }
        }
        func orientations(_ suffix: (String, String)) -> SupportedScreens.Orientations {
            // Documented: an app that lists no orientations turns every way.
            let names = entry("UISupportedInterfaceOrientations", suffix) ?? entry("UISupportedInterfaceOrientations")
            let (portrait, landscape) = (names?.contains("Portrait") == true, names?.contains("Landscape") == true)
            return .init(portrait: portrait || !landscape, landscape: landscape || !portrait)
        }
        var screens = SupportedScreens()
        let families = setting("TARGETED_DEVICE_FAMILY") ?? "1"
        if families.contains("1") || !families.contains("2") { screens.phone = orientations(("_iPhone", "~iphone")) }
        if families.contains("2") { screens.pad = orientations(("_iPad", "~ipad")) }
        let isFullScreen = ["YES", "true", "1"].contains(entry("UIRequiresFullScreen") ?? "")
        screens.sharesScreen = target.kind == .app && screens.pad.portrait && screens.pad.landscape && !isFullScreen
        screens.oldestSystem = setting("IPHONEOS_DEPLOYMENT_TARGET").flatMap { Int($0.prefix(while: \.isNumber)) }
        screens.isDeclared = true
        targets.append(
            Target(
                members: target.members, screens: screens,
                mainStoryboard: entry("UIMainStoryboardFile")))
        notes += unread.filter { !notes.contains($0) }
    }
}

/// The settings of the projects of one run, each read once.
package final class KnownProjects: Sendable {
    private let known = Mutex<[String: ProjectSettings]>([:])

    package init() {}

    package func settings(around file: String) -> ProjectSettings? {
        Project(holding: file)?.definition.map { path in
            known.withLock { known in
                let settings = known[path] ?? ProjectSettings(definedBy: path)
                known[path] = settings
                return settings
            }
        }
    }

    package var notes: [Refusal] { known.withLock { $0.sorted { $0.key < $1.key }.flatMap(\.value.notes) } }
}
