import ConsoleImport
import HierarchyRendering
import LayoutDiagnostics
import ProjectFiles
import SourcePatching
import UIModel
import UIRuntime

/// Where an app makes the constraints of a logged conflict, as far as the screens that were searched show.
package struct ConflictSources: Sendable {
    package struct Member: Sendable {
        /// What the log's sum calls it.
        package let name: String
        let equation: String
        /// More than one where the match is not unique, and none where nothing matched.
        package var places: [Origin] = []
        /// Set where the screen has another constant than the log.
        var writtenConstant: Double?
    }

    /// The constraints that the app made, and then the views whose masks are in the conflict.
    package private(set) var members: [Member] = []
    /// The screens that match best.
    package private(set) var screens: [String] = []
    package private(set) var patch: Patch?
    /// Whether the screen itself has the conflict, so that the fix was tried on it.
    private(set) var isReproduced = false
    private var score = 0.0

    package var isUnique: Bool { members.allSatisfy { $0.places.count == 1 } }
    /// Whether every member was found as it was logged.
    package var isWhole: Bool { members.allSatisfy { !$0.places.isEmpty && $0.writtenConstant == nil } }
}

extension ConflictSources {
    var bestScore: Double { score }

    mutating func reset(to blank: [Member], score: Double) {
        self = ConflictSources(members: blank, score: score)
    }

    mutating func add(_ origin: Origin?, to index: Int, constant: Double?) {
        guard let origin, let file = origin.file, case let place = Origin(file: file, line: origin.line),
            !members[index].places.contains(place)
        else { return }
        if members[index].places.isEmpty { members[index].writtenConstant = constant }
        members[index].places.append(place)
    }

    mutating func note(screen: String) { if !screens.contains(screen) { screens.append(screen) } }

    mutating func offer(_ patch: Patch, isReproduced: Bool) {
        (self.patch, self.isReproduced) = (patch, isReproduced)
    }

    package var lines: [String] {
        guard !members.isEmpty else {
            return ["  in the project: nothing, since the app made none of these constraints"]
        }
        guard !screens.isEmpty else {
            return ["  in the project: no screen has these constraints when it is first shown. Code may add them later"]
        }
        let rows = members.map { member in
            let places = member.places.map { "\($0.file ?? ""):\($0.line)" }
            let remark = member.writtenConstant.map { ", where the constant is \($0.text)" } ?? ""
            let found =
                places.count > 1
                ? "not unique: \(listed(places, conjunction: "or", limit: 4))" : places.first.map { $0 + remark }
            return [member.name, member.equation, found ?? "not found"]
        }
        var lines = ["  in the project, on \(listed(screens, conjunction: "or", limit: 4)):"]
        lines += alignedColumns(rows, indent: "    ")
        guard let patch else { return lines }
        let basis =
            isReproduced
            ? "tried on that screen" : "tried on the log alone, since that screen opens without the conflict"
        lines.append("  patch, \(basis)\(members.contains { $0.places.count > 1 } ? ", for the first match" : ""):")
        lines += patch.diff.split(separator: 0x0a).map { "    " + $0.droppingLast { $0 == 0x0d }.string }
        return lines + patch.leftovers.flatMap(\.lines).map { "    \($0)" }
    }
}

extension ConflictSources: Encodable {
    private enum CodingKeys: CodingKey {
        case screens, unique, members, patch, reproduced
    }

    private struct Entry: Encodable {
        struct Place: Encodable {
            let file: String?
            let line: Int
        }

        let name: String
        let places: [Place]
    }

    package func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(screens, forKey: .screens)
        try fields.encode(isUnique, forKey: .unique)
        try fields.encode(
            members.map { Entry(name: $0.name, places: $0.places.map { .init(file: $0.file, line: $0.line) }) },
            forKey: .members)
        try fields.encodeIfPresent(patch.flatMap { $0.changes.isEmpty ? nil : $0.diff.string }, forKey: .patch)
        try fields.encode(isReproduced, forKey: .reproduced)
    }
}
