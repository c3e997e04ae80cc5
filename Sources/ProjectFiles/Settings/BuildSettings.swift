import Foundation

/// A target's build settings, by Xcode's precedence.
struct BuildSettings {
    /// Xcode too gives up on a setting that leads back to itself.
    private static let deepest = 16

    /// The weakest first. Each value may name the one under it as `$(inherited)`.
    private var values: [String: [String]] = [:]
    /// The files that could not be read.
    private(set) var refusals: [Refusal] = []

    init(targetName: String, projectFolder: String, projectName: String) {
        add([
            "TARGET_NAME": targetName, "PRODUCT_NAME": targetName, "PROJECT_NAME": projectName, "PROJECT": projectName,
            "SRCROOT": projectFolder, "SOURCE_ROOT": projectFolder, "PROJECT_DIR": projectFolder,
            "CONFIGURATION": "Release",
        ])
    }

    /// Puts a level over those so far.
    mutating func add(_ level: [String: Any]) {
        // A setting with a condition sorts after the plain one, which it overrides.
        for (key, value) in level.sorted(by: { $0.key < $1.key }) {
            add(key, (value as? [Any])?.map { "\($0)" }.joined(separator: " ") ?? "\(value)")
        }
    }

    mutating func add(xcconfig path: String, depth: Int = 0) {
        let text: String
        do { text = try InputFile.text(from: InputFile.data(found: path), path: path) } catch {
            // CocoaPods writes its own, which say nothing of screens.
            if !path.contains("/Pods/") { refusals.append(error) }
            return
        }
        for line in text.split(whereSeparator: \.isNewline) {
            if let include = line.prefixMatch(of: /\s*#include(\??)\s*"([^"]*)"/) {
                let file = include.2.hasPrefix("/") ? String(include.2) : "\(InputFile.folder(of: path))/\(include.2)"
                guard depth < Self.deepest, file != path,
                    include.1.isEmpty || FileManager.default.fileExists(atPath: file)
                else { continue }
                add(xcconfig: file, depth: depth + 1)
            } else if let setting = line.components(separatedBy: "//")[0].wholeMatch(
                of: /\s*(\w+(?:\[[^\]]*\])*)\s*=\s*(.*?)[\s;]*/)
            {
                add(String(setting.1), String(setting.2))
            }
        }
    }

    private mutating func add(_ key: String, _ value: String) {
        let (name, conditions) = (String(key.prefix { $0 != "[" }), key.drop { $0 != "[" }.split(separator: "]"))
        let holding = ["[sdk=iphoneos*", "[sdk=iphone*", "[sdk=*", "[arch=*", "[config=*", "[config=Release"]
        guard conditions.allSatisfy({ holding.contains(String($0)) }) else { return }
        values[name, default: []].append(value)
    }

    /// With its variables expanded. One that has no value is left as it is written.
    subscript(name: String) -> String? {
        value(of: name, under: .max, depth: 0)?.trimmingCharacters(in: CharacterSet(charactersIn: "\" "))
    }

    func expanding(_ text: String) -> String { expand(text, in: "", level: 0, depth: 0) }

    private func value(of name: String, under limit: Int, depth: Int) -> String? {
        guard let levels = values[name]?.prefix(limit), let top = levels.last else { return nil }
        return expand(top, in: name, level: levels.count - 1, depth: depth)
    }

    private func expand(_ text: String, in name: String, level: Int, depth: Int) -> String {
        guard depth < Self.deepest, text.contains("$") else { return text }
        var length = 0
        let expanded = text.replacing(/\$(?:[({](\w+)(?::[^(){}]*)?[)}]|(\w+))/) { match -> String in
            let variable = String(match.1 ?? match.2 ?? "")
            guard length < 4096 else { return "" }
            let found =
                variable == "inherited" || variable == name
                ? value(of: name, under: level, depth: depth + 1) ?? ""
                : value(of: variable, under: .max, depth: depth + 4) ?? String(match.0)
            length += found.utf8.count
            return found
        }
        // A variable's name can be made of another.
        return expanded == text ? text : expand(expanded, in: name, level: level, depth: depth + 4)
    }
}

/// A product that a project builds.
struct BuildTarget {
    enum Kind {
        case app, tests, other
    }

    var name: String
    var kind: Kind
    var settings: BuildSettings
    /// Entries of its Info.plist that the project itself holds.
    var info: [String: Any] = [:]
    /// Its files, and the folders of which every file is its own.
    var members: [String] = []

    var runsOnIOS: Bool {
        let platforms = settings["SUPPORTED_PLATFORMS"] ?? settings["SDKROOT"] ?? "iphoneos"
        return platforms.contains("iphone") || platforms == "auto"
    }
}
