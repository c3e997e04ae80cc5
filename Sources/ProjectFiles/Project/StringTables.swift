import Foundation

/// A project's `.strings` files and string catalogs, each read when it is first needed.
package final class StringTables {
    private struct Key: Hashable {
        let table: String
        let name: String
    }

    /// The language to show. English, and then the base language, fill in what it lacks.
    package var language: String?

    /// The strings that have been asked for since `forgetUse`.
    private var used: Set<Key> = []
    private let paths: [String: [String]]
    /// By path, and then by language. A catalog's source language is also under no name.
    private var files: [String: [String: [String: String]]] = [:]
    private var tables: [Key: [String: String]] = [:]

    init(paths: [String]) {
        self.paths = Dictionary(grouping: paths) { String($0.lastPathPart.prefix { $0 != "." }) }
    }

    package private(set) lazy var languages: [String] = Set(
        paths.values.joined().flatMap { $0.hasSuffix(".xcstrings") ? Array(read($0).keys) : [Self.language(of: $0)] }
    ).subtracting([""]).sorted()

    private lazy var fallbacks = ["en"] + languages.filter { $0.hasPrefix("en-") }.prefix(1) + ["Base", ""]

    package func string(forKey key: String, table name: String?, onPad: Bool = false) -> String? {
        let table = name ?? "Localizable"
        used.insert(Key(table: table, name: key))
        return ((language.map { [$0] } ?? []) + fallbacks).lazy.compactMap { [self] in
            let strings = strings(of: table, in: $0)
            return strings[key + (onPad ? "~ipad" : "~iphone")] ?? strings[key]
        }.first
    }

    /// The string of any table whose key is spelled like a generated accessor.
    package func string(forAccessor spelling: String) -> String? {
        byAccessor[spelling].flatMap { string(forKey: $0.name, table: $0.table) }
    }

    private lazy var byAccessor: [String: Key] = {
        var found: [String: Key] = [:]
        for table in Set(paths.keys).subtracting(["Localizable"]).sorted() + ["Localizable"] {
            for key in fallbacks.flatMap({ strings(of: table, in: $0).keys.sorted() }) {
                found[key.accessorSpelling] = Key(table: table, name: key)
            }
        }
        return found
    }()

    package func forgetUse() { used = [] }

    /// The languages in which the strings that were used grow most, over English and worst first. Each is the longest for
    /// at least one of them.
    package func longestLanguages(among candidates: [String], limit: Int) -> [String] {
        var growth: [String: Int] = [:]
        for key in used {
            let length = { (language: String) in self.strings(of: key.table, in: language)[key.name]?.count }
            let own = fallbacks.lazy.compactMap(length).first ?? key.name.count
            let lengths = candidates.map { (language: $0, more: (length($0) ?? 0) - own) }
            guard let longest = lengths.max(by: { $0.more < $1.more }), longest.more > 0 else { continue }
            growth[longest.language, default: 0] += 100 * longest.more / max(own, 8)
        }
        return growth.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.prefix(limit).map(\.key)
    }

    /// Why some of the tables cannot be read.
    package var refusals: [Refusal] {
        paths.values.joined().sorted().compactMap { path in
            do throws(Refusal) {
                _ = try Self.contents(of: path)
                return nil
            } catch {
                return error
            }
        }
    }

    private func strings(of table: String, in language: String) -> [String: String] {
        let key = Key(table: table, name: language)
        if let known = tables[key] { return known }
        let holders = (paths[table] ?? []).filter { $0.hasSuffix(".xcstrings") || Self.language(of: $0) == language }
        let strings = holders.reduce(into: [:]) { $0.merge(read($1)[language] ?? [:]) { old, _ in old } }
        tables[key] = strings
        return strings
    }

    private func read(_ path: String) -> [String: [String: String]] {
        if files[path] == nil { files[path] = (try? Self.contents(of: path)) ?? [:] }
        return files[path] ?? [:]
    }

    private static func contents(of path: String) throws(Refusal) -> [String: [String: String]] {
        guard path.hasSuffix(".xcstrings") else { return [language(of: path): try Translations.table(at: path)] }
        let catalog = try Translations.catalog(at: path)
        return catalog.strings.merging(["": catalog.strings[catalog.source] ?? [:]]) { own, _ in own }
    }

    private static func language(of path: String) -> String {
        let folder = path.dropLast(path.lastPathPart.count + 1).lastPathPart
        return folder.hasSuffix(".lproj") ? String(folder.dropLast(".lproj".count)) : ""
    }
}
