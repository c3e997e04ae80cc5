import Foundation

/// A project's `.strings` files and string catalogs, each read when it is first needed.
package final class StringTables {
    /// The language to show. English, and then the base language, fill in what it lacks.
    package var language: String? {
        didSet { (tables, byAccessor) = ([:], nil) }
    }

    /// How many strings have been asked for.
    package private(set) var lookups = 0

    private let paths: [String]
    private var tables: [String: [String: String]] = [:]
    private var byAccessor: [String: String]?

    init(paths: [String]) {
        self.paths = paths
    }

    package var languages: [String] {
        let catalogs = paths.filter { $0.hasSuffix(".xcstrings") }.compactMap { try? Translations.catalog(at: $0) }
        return Set(paths.compactMap(Self.language) + catalogs.flatMap(\.strings.keys)).sorted()
    }

    package func string(forKey key: String, table name: String?) -> String? {
        lookups += 1
        return table(named: name ?? "Localizable")[key]
    }

    /// The string of any table whose key is spelled like a generated accessor.
    package func string(forAccessor spelling: String) -> String? {
        lookups += 1
        if byAccessor == nil {
            let names = Set(paths.map(Self.name)).subtracting(["Localizable"]).sorted() + ["Localizable"]
            var found: [String: String] = [:]
            for (key, text) in names.flatMap({ table(named: $0).sorted(by: <) }) { found[key.accessorSpelling] = text }
            byAccessor = found
        }
        return byAccessor?[spelling]
    }

    private func table(named name: String) -> [String: String] {
        if let known = tables[name] { return known }
        var byLanguage: [String: [String: String]] = [:]
        let files = paths.filter { Self.name(of: $0) == name }
        let english = Set(files.compactMap(Self.language)).filter { $0.hasPrefix("en") }.sorted().prefix(1)
        let order = (language.map { [$0] } ?? []) + ["en"] + english + ["Base", ""]
        for path in files {
            if path.hasSuffix(".xcstrings"), let catalog = try? Translations.catalog(at: path) {
                for (code, strings) in catalog.strings {
                    byLanguage[code, default: [:]].merge(strings) { old, _ in old }
                }
                byLanguage["", default: [:]].merge(catalog.strings[catalog.source] ?? [:]) { old, _ in old }
            } else if case let code = Self.language(of: path) ?? "", order.contains(code) {
                byLanguage[code, default: [:]].merge((try? Translations.table(at: path)) ?? [:]) { old, _ in old }
            }
        }
        let table = order.reduce(into: [:]) { $0.merge(byLanguage[$1] ?? [:]) { old, _ in old } }
        tables[name] = table
        return table
    }

    private static func name(of path: String) -> String { String(path.lastPathPart.prefix { $0 != "." }) }

    private static func language(of path: String) -> String? {
        let folder = path.dropLast(path.lastPathPart.count + 1).lastPathPart
        return folder.hasSuffix(".lproj") ? String(folder.dropLast(".lproj".count)) : nil
    }
}
