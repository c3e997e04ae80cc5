/// The targets of XcodeGen's `project.yml`.
struct XcodeGenProject {
    private typealias Entry = [String: Any]

    private let spec: Entry
    private let folder: String

    init(at path: String) throws(Refusal) {
        var seen: Set<String> = []
        (spec, folder) = (try Self.read(path, seen: &seen), InputFile.folder(of: path))
    }

    private static func read(_ path: String, seen: inout Set<String>) throws(Refusal) -> Entry {
        guard seen.count < 64, seen.insert(path).inserted else { return [:] }
        let own = try YAML.value(at: path) as? Entry ?? [:]
        var included: Entry = [:]
        for file in Self.paths(in: own["include"]) {
            included = merging(try read("\(InputFile.folder(of: path))/\(file)", seen: &seen), into: included)
        }
        return merging(own, into: included)
    }

    private static func merging(_ upper: Entry, into lower: Entry) -> Entry {
        lower.merging(upper) { old, new in
            if let old = old as? Entry, let new = new as? Entry { merging(new, into: old) } else { new }
        }
    }

    /// A path, or a list of paths and of entries that have one.
    private static func paths(in value: Any?) -> [String] {
        (value as? [Any] ?? [value as Any]).compactMap { $0 as? String ?? ($0 as? Entry)?["path"] as? String }
    }

    var targets: [BuildTarget] {
        (spec["targets"] as? [String: Entry] ?? [:]).sorted { $0.key < $1.key }.map { name, own in
            let templates = (own["templates"] as? [String] ?? []).compactMap {
                (spec["targetTemplates"] as? [String: Entry])?[$0]
            }
            return target(name, (templates + [own]).reduce([:]) { Self.merging($1, into: $0) })
        }
    }

    private func target(_ name: String, _ entry: Entry) -> BuildTarget {
        var settings = BuildSettings(
            targetName: name, projectFolder: folder, projectName: spec["name"] as? String ?? "")
        let platforms = Self.paths(in: entry["supportedDestinations"] ?? entry["platform"])
        // XcodeGen's own presets.
        settings.add(["TARGETED_DEVICE_FAMILY": "1,2", "SDKROOT": platforms.contains("iOS") ? "iphoneos" : "other"])
        for level in [spec, entry] {
            let oldest = level["deploymentTarget"] ?? (level["options"] as? Entry)?["deploymentTarget"]
            if let version = oldest as? String ?? (oldest as? Entry)?["iOS"] as? String {
                settings.add(["IPHONEOS_DEPLOYMENT_TARGET": version])
            }
            if let file = Self.release(in: level["configFiles"]) as? String {
                settings.add(xcconfig: "\(folder)/\(file)")
            }
            add(level["settings"], to: &settings)
        }
        let (type, info) = (entry["type"] as? String ?? "", entry["info"] as? Entry)
        return BuildTarget(
            name: name, kind: type == "application" ? .app : type.contains("test") ? .tests : .other,
            settings: settings,
            info: info?["properties"] as? Entry ?? [:],
            members: Self.paths(in: entry["sources"]).map { "\(folder)/\($0)" })
    }

    private func add(_ value: Any?, to settings: inout BuildSettings, depth: Int = 0) {
        guard let level = value as? Entry, depth < 4 else { return }
        guard ["base", "configs", "groups"].contains(where: { level[$0] != nil }) else { return settings.add(level) }
        for group in (level["groups"] as? [String] ?? []).prefix(16) {
            add((spec["settingGroups"] as? Entry)?[group], to: &settings, depth: depth + 1)
        }
        settings.add(level["base"] as? Entry ?? [:])
        add(Self.release(in: level["configs"]), to: &settings, depth: depth + 1)
    }

    private static func release(in configurations: Any?) -> Any? {
        (configurations as? Entry)?.filter { $0.key.lowercased().contains("release") }.min { $0.key < $1.key }?.value
    }
}
