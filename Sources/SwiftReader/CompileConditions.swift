/// What `#if` and `#available` are answered from: a release build for a device, with no flags defined.
package struct CompileConditions: Hashable, Sendable {
    package var system = "iOS"
    package var systemVersion = [18, 0]
    package var languageVersion = [6, 0]
    package var architecture = "arm64"
    /// `canImport` holds for these modules alone.
    package var modules: Set<String> = [
        "Foundation", "UIKit", "CoreGraphics", "QuartzCore", "Combine", "SwiftUI", "Darwin", "Dispatch", "ObjectiveC",
    ]

    package init() {}

    /// Whether the system is at least the version listed for it. A system that is not listed matches `*`.
    package func isAvailable(_ versions: [String: [Int]]) -> Bool {
        versions[system].map { Self.isAtLeast(systemVersion, $0) } ?? true
    }

    /// Answers the text after `#if`. The byte scan has no tree, so this works on text.
    func holds(_ condition: Substring, depth: Int = 0) -> Bool {
        let text = condition.drop(while: \.isWhitespace)
        guard depth < 64 else { return false }
        let alternatives = Self.split(text, at: "|")
        if alternatives.count > 1 { return alternatives.contains { holds($0, depth: depth + 1) } }
        let terms = Self.split(text, at: "&")
        if terms.count > 1 { return terms.allSatisfy { holds($0, depth: depth + 1) } }
        if text.first == "!" { return !holds(text.dropFirst(), depth: depth + 1) }
        let name = text.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
        guard let open = text.firstIndex(of: "("), let close = text.lastIndex(of: ")"), open < close else {
            return name == "true"
        }
        let inner = text[text.index(after: open)..<close]
        return name.isEmpty ? holds(inner, depth: depth + 1) : test(name, inner.filter { !$0.isWhitespace })
    }

    private func test(_ function: Substring, _ argument: String) -> Bool {
        switch function {
        case "os": return argument == system
        case "arch": return argument == architecture
        case "canImport": return modules.contains(String(argument.prefix { $0 != "," && $0 != "." }))
        case "swift", "compiler":
            let version = argument.drop { !$0.isNumber }.split(separator: ".").compactMap { Int($0) }
            return Self.isAtLeast(languageVersion, version) != argument.hasPrefix("<")
        default: return false
        }
    }

    private static func isAtLeast(_ version: [Int], _ least: [Int]) -> Bool {
        !(version + [0, 0, 0]).prefix(3).lexicographicallyPrecedes((least + [0, 0, 0]).prefix(3))
    }

    private static func split(_ text: Substring, at mark: Character) -> [Substring] {
        var depth = 0
        return text.split { character in
            if character == "(" { depth += 1 } else if character == ")" { depth -= 1 }
            return depth == 0 && character == mark
        }
    }
}
