import Foundation

/// The folder that holds an app's own files. Every search of one goes through here, so all leave out the same things.
package struct Project: Sendable {
    /// Other people's code, what builds leave behind, and the copies that Xcode exports for translators.
    private static let foreignFolders: Set = [
        "Pods", "Carthage", "build", "Build", "DerivedData", "SourcePackages", "node_modules", ".xcloc",
    ]

    package let folder: String
    /// The nearest `.xcodeproj` or XcodeGen `project.yml`, which for a file in a package lies above `folder`.
    package let definition: String?

    /// The nearest folder above the file that has an Xcode project, a workspace or a package, within its repository.
    package init?(holding path: String) {
        var (root, project): (String?, String?)
        for folder in Self.folders(above: path) {
            let entries = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
            project = Self.definition(among: entries, in: folder)
            if project != nil || entries.contains(where: { Self.isXcodeBundle($0) || $0 == "Package.swift" }) {
                root = root ?? folder
            }
            if project != nil || entries.contains(".git") { break }
        }
        guard let root else { return nil }
        (folder, definition) = (root, project)
    }

    /// The folder whose code runs with a Swift file: its Xcode project's, its package's, or else its repository's.
    package static func folder(around path: String) -> String? {
        if let project = Project(holding: path) { return project.definition.map(InputFile.folder) ?? project.folder }
        return repository(around: path)
    }

    private static func folders(above path: String) -> some Sequence<String> {
        sequence(first: InputFile.folder(of: path)) { $0 == "/" ? nil : InputFile.folder(of: $0) }
    }

    private static func repository(around path: String) -> String? {
        folders(above: path).first { FileManager.default.fileExists(atPath: $0 + "/.git") }
    }

    /// The path from the top of the file's git repository, or as it was given if it is in none.
    package static func pathInRepository(_ path: String) -> String {
        let (folder, top) = (InputFile.folder(of: path), repository(around: path))
        return top.map { String("\(folder)/\(path.lastPathPart)".dropFirst($0.count).drop { $0 == "/" }) } ?? path
    }

    /// The app's own files with these extensions in a folder, or beside an `.xcodeproj` or `.xcworkspace`. Any other path
    /// stands for itself.
    package static func files(in path: String, extensions: [String]) -> [String] {
        InputFile.paths(in: searchedFolder(for: path), extensions: extensions, skipping: foreignFolders)
    }

    /// An `.xcodeproj` or `.xcworkspace` stands for the folder that it is in.
    package static func searchedFolder(for path: String) -> String {
        let name = path.split(separator: "/").last ?? ""
        let folder = isXcodeBundle(name) && InputFile.isFolder(path) ? String(path[..<name.startIndex]) : path
        return folder.isEmpty ? "." : folder
    }

    /// The storyboards and xibs.
    package static func documents(in path: String) -> [String] { files(in: path, extensions: ["storyboard", "xib"]) }

    /// The file of this name that another refers to: the one beside it, or else the project's, in the base language first.
    package static func file(named name: String, near path: String) -> String? {
        let beside = path.dropLast(path.split(separator: "/").last?.count ?? 0) + name
        if !name.contains("/"), FileManager.default.fileExists(atPath: String(beside)) { return String(beside) }
        guard let project = Project(holding: path) else { return nil }
        let found = files(in: project.folder, extensions: [URL(fileURLWithPath: name).pathExtension]).filter {
            $0.hasSuffix("/" + name)
        }
        return found.first { $0.contains("/Base.lproj/") } ?? found.first
    }

    /// Beside a project.yml, an `.xcodeproj` is what XcodeGen made of it, or an empty shell that git has kept.
    private static func definition(among entries: [String], in folder: String) -> String? {
        let bundles = entries.filter { $0.hasSuffix(".xcodeproj") }.sorted().map { "\(folder)/\($0)" }
        let spec = entries.contains("project.yml") ? try? InputFile.data(found: folder + "/project.yml") : nil
        let isSpec = spec.map { String(decoding: $0, as: UTF8.self).contains(/(?m)^(targets|include):/) } == true
        return bundles.first { FileManager.default.fileExists(atPath: $0 + "/project.pbxproj") }
            ?? (isSpec ? folder + "/project.yml" : bundles.first)
    }

    private static func isXcodeBundle(_ name: some StringProtocol) -> Bool {
        name.hasSuffix(".xcodeproj") || name.hasSuffix(".xcworkspace")
    }
}
