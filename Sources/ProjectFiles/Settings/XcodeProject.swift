import Foundation

/// The targets of an `.xcodeproj`.
struct XcodeProject {
    private typealias Entry = [String: Any]

    private let objects: [String: Entry]
    private let root: Entry
    private let (folder, name): (String, String)
    /// Each file's and group's place on disk, by its id.
    private var paths: [String: String] = [:]

    init(at path: String) throws(Refusal) {
        let file = path + "/project.pbxproj"
        guard let contents = PropertyList.dictionary(at: file), let objects = contents["objects"] as? [String: Entry]
        else { throw Refusal("this is not an Xcode project that can be read", at: Origin(file: file, line: 0)) }
        (self.objects, root) = (objects, (contents["rootObject"] as? String).flatMap { objects[$0] } ?? [:])
        (folder, name) = (InputFile.folder(of: path), String(path.lastPathPart.dropLast(".xcodeproj".count)))
        var pending = [root["mainGroup"] as? String].compactMap { $0.map { (id: $0, parent: folder) } }
        while let (id, parent) = pending.popLast() {
            guard let entry = objects[id], paths[id] == nil else { continue }
            let base = entry["sourceTree"] as? String == "SOURCE_ROOT" ? folder : parent
            let place = (entry["path"] as? String).map { "\(base)/\($0)" } ?? base
            paths[id] = URL(fileURLWithPath: place, isDirectory: false).standardized.path
            pending += (entry["children"] as? [String] ?? []).map { ($0, place) }
        }
    }

    var targets: [BuildTarget] {
        let listed = entries(root["targets"]).filter { $0["productType"] != nil }
        guard !listed.isEmpty else {
            // With no targets to go by, whatever configurations it has are the app's.
            var settings = BuildSettings(targetName: name, projectFolder: folder, projectName: name)
            for id in objects.keys.sorted() { settings.add(objects[id]?["buildSettings"] as? Entry ?? [:]) }
            return [BuildTarget(name: name, kind: .app, settings: settings)]
        }
        return listed.map(target)
    }

    private func target(_ entry: Entry) -> BuildTarget {
        let (own, type) = (entry["name"] as? String ?? name, entry["productType"] as? String ?? "")
        var settings = BuildSettings(targetName: own, projectFolder: folder, projectName: name)
        for configuration in [root, entry].compactMap(configuration) {
            if let file = xcconfig(of: configuration) { settings.add(xcconfig: file) }
            settings.add(configuration["buildSettings"] as? Entry ?? [:])
        }
        let files = entries(entry["buildPhases"]).flatMap { entries($0["files"]) }.compactMap {
            $0["fileRef"] as? String
        }
        // A localised file is a group of its versions.
        let ids =
            files.flatMap { objects[$0]?["children"] as? [String] ?? [$0] }
            + (entry["fileSystemSynchronizedGroups"] as? [String] ?? [])
        return BuildTarget(
            name: own, kind: type.hasSuffix(".application") ? .app : type.contains("test") ? .tests : .other,
            settings: settings, members: ids.compactMap { paths[$0] })
    }

    /// The one that ships.
    private func configuration(of owner: Entry) -> Entry? {
        let list = (owner["buildConfigurationList"] as? String).flatMap { objects[$0] }
        let (all, wanted) = (entries(list?["buildConfigurations"]), list?["defaultConfigurationName"] as? String)
        return all.first { $0["name"] as? String == wanted ?? "Release" } ?? all.last
    }

    private func xcconfig(of configuration: Entry) -> String? {
        if let id = configuration["baseConfigurationReference"] as? String { return paths[id] }
        guard let anchor = (configuration["baseConfigurationReferenceAnchor"] as? String).flatMap({ paths[$0] }),
            let rest = configuration["baseConfigurationReferenceRelativePath"] as? String
        else { return nil }
        return "\(anchor)/\(rest)"
    }

    private func entries(_ ids: Any?) -> [Entry] { (ids as? [String] ?? []).compactMap { objects[$0] } }
}

enum PropertyList {
    static func dictionary(at path: String) -> [String: Any]? {
        (try? PropertyListSerialization.propertyList(from: InputFile.data(found: path), format: nil)) as? [String: Any]
    }
}
