import Foundation

/// A document's text in each of its project's languages, by keys such as `ID.text`.
package struct Translations: Sendable {
    /// By language code, such as `de` or `pt-BR`.
    package private(set) var strings: [String: [String: String]] = [:]
    /// Why some files could not be read.
    package private(set) var refusals: [Refusal] = []

    package var languages: [String] { strings.keys.sorted() }

    package init() {}

    /// Looks where Xcode keeps them: for `Base.lproj/Main.storyboard`, in `de.lproj/Main.strings` and in
    /// `mul.lproj/Main.xcstrings`.
    package init(of path: String) {
        let name = URL(fileURLWithPath: path).deletingPathExtension().lastPathComponent
        let own = InputFile.folder(of: path)
        let folder = own.hasSuffix(".lproj") ? InputFile.folder(of: own) : own
        let entries = ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted()
        for entry in [""] + entries.filter({ $0.hasSuffix(".lproj") }) {
            let stem = entry.isEmpty ? "\(folder)/\(name)" : "\(folder)/\(entry)/\(name)"
            do throws(Refusal) {
                if FileManager.default.fileExists(atPath: stem + ".xcstrings") { try readCatalog(stem + ".xcstrings") }
                if !entry.isEmpty, entry != "Base.lproj", FileManager.default.fileExists(atPath: stem + ".strings") {
                    strings[String(entry.dropLast(".lproj".count))] = try Self.table(at: stem + ".strings")
                }
            } catch {
                refusals.append(error)
            }
        }
    }

    /// The strings of a language that must be there.
    package func strings(in language: String, onPad: Bool) throws(Refusal) -> [String: String] {
        if let found = strings[language] { return Self.resolving(found, onPad: onPad) }
        throw refusals.first
            ?? Refusal(
                "the file has no translation into '\(language)'",
                notes: [languages.isEmpty ? "it has none at all" : "it has \(listed(languages))"])
    }

    /// Puts each string that varies by device, which has a key such as `title~ipad`, in the place of the plain one.
    static func resolving(_ table: [String: String], onPad: Bool) -> [String: String] {
        let suffix = onPad ? "~ipad" : "~iphone"
        return table.reduce(into: table) { resolved, entry in
            if entry.key.hasSuffix(suffix) { resolved[String(entry.key.dropLast(suffix.count))] = entry.value }
        }
    }

    /// Foundation tells UTF-8 from UTF-16 by the byte-order mark, as it does on a device.
    static func table(at path: String) throws(Refusal) -> [String: String] {
        let data = try InputFile.data(found: path)
        if let table = try? PropertyListSerialization.propertyList(from: data, format: nil) as? [String: String] {
            return table
        }
        let isWide = data.starts(with: [0xff, 0xfe]) || data.starts(with: [0xfe, 0xff])
        let text = isWide ? String(data: data, encoding: .utf16) ?? "" : String(decoding: data, as: UTF8.self)
        guard let line = firstBadLine(of: text) else { return [:] }
        throw Refusal(
            "this is not a list of \"key\" = \"value\"; lines in UTF-8 or UTF-16",
            notes: ["look for a missing semicolon or quotation mark"], at: Origin(file: path, line: line))
    }

    /// Foundation does not say where it stopped. `nil` if there are only comments, and 0 if no line is at fault.
    private static func firstBadLine(of text: String) -> Int? {
        let gap = /[\s\u{feff}]+|\/\*(?s:.*?)\*\/|\/\/[^\r\n]*/
        let entry = /(?:"(?:[^"\\]|\\.)*+"|[\w.\-]+)\s*(?:=\s*(?:"(?:[^"\\]|\\.)*+"|[\w.\-]+)\s*)?;/
        var (rest, hasEntries) = (text[...], false)
        while !rest.isEmpty {
            let found = rest.prefixMatch(of: entry)
            guard let end = found?.range.upperBound ?? rest.prefixMatch(of: gap)?.range.upperBound else {
                return text[..<rest.startIndex].count(where: \.isNewline) + 1
            }
            (rest, hasEntries) = (rest[end...], hasEntries || found != nil)
        }
        return hasEntries ? 0 : nil
    }

    private struct Catalog: Decodable {
        struct Entry: Decodable { var localizations: [String: Localization]? }
        struct Localization: Decodable {
            var stringUnit: Unit?
            /// By `device` or `plural`, and then by case.
            var variations: [String: [String: Localization]]?

            var text: String? { stringUnit?.value ?? (variations?["device"] ?? variations?["plural"])?["other"]?.text }
        }
        struct Unit: Decodable { var value: String }

        var sourceLanguage: String
        var strings: [String: Entry]
    }

    private mutating func readCatalog(_ path: String) throws(Refusal) {
        let catalog = try Self.catalog(at: path)
        for (language, table) in catalog.strings where language != catalog.source {
            strings[language, default: [:]].merge(table) { _, new in new }
        }
    }

    /// A string catalog's source language, and its strings by language and key.
    static func catalog(at path: String) throws(Refusal) -> (source: String, strings: [String: [String: String]]) {
        let data = try InputFile.data(found: path)
        guard let catalog = try? JSONDecoder().decode(Catalog.self, from: data) else {
            throw Refusal("this is not the JSON of a string catalog", at: Origin(file: path, line: 0))
        }
        var strings: [String: [String: String]] = [:]
        for (key, entry) in catalog.strings {
            for (language, localization) in entry.localizations ?? [:] {
                strings[language, default: [:]][key] = localization.text
                for (device, variant) in localization.variations?["device"] ?? [:] where device != "other" {
                    strings[language, default: [:]]["\(key)~\(device)"] = variant.text
                }
            }
        }
        return (catalog.sourceLanguage, strings)
    }
}
