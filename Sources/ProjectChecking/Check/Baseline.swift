import Foundation
import LayoutDiagnostics
import ProjectFiles
import UIModel

/// The findings that a project has chosen to live with.
///
/// Every later release must open the file. It holds ids and no lines or wording, so edits elsewhere leave it valid.
package struct Baseline: Sendable {
    private static let version = 1

    private struct Entry: Codable, Hashable {
        /// From the baseline's own folder.
        var file: String
        var rule: String
        var subject: String
    }

    private struct Header: Decodable {
        var version: Int
    }

    private struct Contents: Codable {
        var version: Int
        var findings: [Entry]
    }

    package let path: String
    private var entries: Set<Entry> = []

    /// An empty one, to be written at the path.
    package init(replacing path: String) throws(Refusal) {
        self.path = path
        // Where FILE is forgotten on the command line, the path is that of something to check.
        if ["storyboard", "xib"].contains(URL(fileURLWithPath: path).pathExtension) || InputFile.isFolder(path) {
            throw Refusal(
                "a baseline cannot be written over this", notes: ["name a file, such as uidb-baseline.json"],
                at: Origin(file: path, line: 0))
        }
        _ = try OutputFile(path, as: Self.kind)
    }

    package init(contentsOf path: String) throws(Refusal) {
        self.path = path
        let (data, place) = (try InputFile.data(at: path), Origin(file: path, line: 0))
        try Self.checkVersion(of: data, at: place)
        guard let contents = try? JSONDecoder().decode(Contents.self, from: data) else {
            throw Refusal(
                "this is not a baseline: it must be JSON with a version and a list of findings",
                notes: ["to make one: uidb check --write-baseline FILE PATH..."], at: place)
        }
        entries = Set(contents.findings)
    }

    package var count: Int { entries.count }

    package mutating func add(_ check: FileCheck) {
        entries.formUnion(check.findings.flatMap { entries(for: $0, in: check.file).prefix(1) })
    }

    /// Takes the known findings out of the check, and returns how many there were.
    package func excuse(_ check: inout FileCheck) -> Int {
        let (before, file) = (check.findings.count, check.file)
        check.findings.removeAll { holds($0, in: file) }
        return before - check.findings.count
    }

    package func holds(_ finding: Finding, in file: String) -> Bool {
        !entries.isDisjoint(with: entries(for: finding, in: file))
    }

    package func write() throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        let sorted = entries.sorted { ($0.file, $0.rule, $0.subject) < ($1.file, $1.rule, $1.subject) }
        let data = try encoder.encode(Contents(version: Self.version, findings: sorted))
        try OutputFile(path, as: Self.kind).write(String(decoding: data, as: UTF8.self) + "\n")
    }

    private static let kind = OutputFile.Kind("a baseline", suffix: "json") { data, path throws(Refusal) in
        try checkVersion(of: data, at: Origin(file: path, line: 0))
        if (try? JSONDecoder().decode(Contents.self, from: data)) != nil { return true }
        // Writing a baseline again is the way to resolve a merge conflict in it.
        let text = String(decoding: data, as: UTF8.self)
        return text.hasPrefix("{\n  \"findings\" : [") && text.contains("\n<<<<<<<")
            && text.contains("\n  \"version\" : \(version)\n")
    }

    private static func checkVersion(of data: Data, at place: Origin) throws(Refusal) {
        guard let header = try? JSONDecoder().decode(Header.self, from: data), header.version > version else { return }
        throw Refusal(
            "this baseline has version \(header.version), and this uidb reads up to version \(version)",
            notes: ["use a newer uidb"], at: place)
    }

    private func entries(for finding: Finding, in file: String) -> [Entry] {
        let (own, other) = (
            InputFile.folder(of: path).split(separator: "/"), InputFile.folder(of: file).split(separator: "/")
        )
        let shared = zip(own, other).prefix { $0 == $1 }.count
        let steps =
            own.dropFirst(shared).map { _ in ".." } + other.dropFirst(shared) + file.split(separator: "/").suffix(1)
        return ([finding.subject] + finding.mergedSubjects).map {
            Entry(file: steps.joined(separator: "/"), rule: finding.rule, subject: $0)
        }
    }
}
