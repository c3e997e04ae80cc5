import Foundation

/// Edits to a model, as changes to the files that it was made from.
package struct Patch: Equatable, Sendable {
    /// An edit that no file can safely take.
    package struct Leftover: Error, Equatable, Sendable {
        package var reason: String
        /// Swift that makes the edit by hand.
        package var code: [String]
        /// Where that goes, or else what the edit is about.
        package var origin: Origin?

        package init(_ reason: String, code: [String] = [], at origin: Origin? = nil) {
            (self.reason, self.code, self.origin) = (reason, code, origin)
        }

        /// The reason, and then the Swift, each on lines of its own.
        package var lines: [String] {
            let place = origin.map { " at \($0.text)" } ?? ""
            return [reason + (code.isEmpty ? "" : "; by hand\(place):")] + code.map { "    \($0)" }
        }
    }

    package var changes: [FileChange] = []
    package var leftovers: [Leftover] = []
    /// What the user must know of a change that was made.
    package var warnings: [String] = []

    package init() {}

    package var isWhole: Bool { leftovers.isEmpty && !changes.isEmpty }
    package var diff: [UInt8] { changes.flatMap(\.diff) }
}

/// Contents that stand in for those on disk, so that a patch can be proved before it is written.
package struct FileOverlay: Sendable {
    /// From the files on disk, in the order in which they were first changed.
    package private(set) var changes: [FileChange] = []
    private var places: [String: Int] = [:]

    package init() {}

    /// `later` must have been made from the files as they are here.
    package func adding(_ later: [FileChange]) -> FileOverlay {
        var overlay = self
        for change in later {
            let key = InputFile.realPath(of: change.path)
            if let place = places[key] {
                overlay.changes[place] = FileChange(path: changes[place].path, old: changes[place].old, new: change.new)
            } else {
                overlay.places[key] = overlay.changes.count
                overlay.changes.append(change)
            }
        }
        return overlay
    }

    /// `nil` for a file that is as on disk.
    package func data(at path: String) -> Data? {
        // Following links costs system calls, and a project has thousands of files.
        guard changes.contains(where: { $0.path.lastPathPart == path.lastPathPart }) else { return nil }
        return places[InputFile.realPath(of: path)].map { changes[$0].new }
    }
}
