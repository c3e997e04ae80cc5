import Foundation
import ProjectFiles
import UIModel

/// A recorded session: commands, each with what it printed.
///
///     # uidb session 2
///     # A comment.
///     (uidb) paste
///     > a line of the command's block
///     > DONE
///     a line of output
///     \# a line of output that would otherwise read as a comment
///
/// The further lines of Swift that has a bracket open are a block with no marker.
///
/// The first line gives the version of the format, and may be left out of a file in version 1, which runs no Swift. Blank lines and
/// trailing spaces are never compared, so an editor that tidies them changes nothing.
package struct Recording {
    struct Exchange {
        /// The comments and blank lines above the command.
        var comments: [String] = []
        var command: String
        /// Where the command is in the file, from 1.
        var line = 0
        /// The lines after the command, with the marker that ends them.
        var block: [String] = []
        /// With their numbers in the file.
        var output: [(text: String, line: Int)] = []
        /// Known only after a replay.
        var succeeded = true
    }

    package static let prompt = "(uidb) "
    static let version = 2
    static let versionPrefix = "# uidb session "
    /// The prompt as it is when no command follows.
    fileprivate static let barePrompt = "(uidb)"

    var steps: [Exchange] = []
    var closingComments: [String] = []

    /// That of this file.
    var ownVersion: Int {
        let header = steps.first?.comments.first { $0.hasPrefix(Self.versionPrefix) }
        return header.flatMap { Int($0.dropFirst(Self.versionPrefix.count)) } ?? 1
    }

    init(steps: [Exchange]) {
        self.steps = steps
    }

    init(text: String, file: String) throws(Refusal) {
        // What lies between two lines of output is output if it is blank, and otherwise moves down to the next command.
        var pending: [String] = []
        for (index, line) in InputFile.lines(of: text).enumerated() {
            let place = Origin(file: file, line: index + 1)
            if line.utf8.starts(with: Self.barePrompt.utf8) {
                let command = line.unicodeScalars.dropFirst(Self.barePrompt.count).drop { $0 == " " }
                steps.append(Exchange(comments: pending, command: String(command), line: place.line))
                pending = []
            } else if line.isEmpty || line.utf8.first == UInt8(ascii: "#") {
                if steps.isEmpty { try Self.checkVersion(line, at: place) }
                pending.append(line)
            } else if let last = steps.indices.last {
                pending.removeAll(where: \.isEmpty)
                if line.utf8.first == UInt8(ascii: ">"), steps[last].output.isEmpty {
                    steps[last].block.append(line.removing(">").removing(" "))
                } else {
                    steps[last].output.append((line.removing("\\"), place.line))
                }
            } else {
                throw Refusal(
                    "expected a command after '\(Self.barePrompt)', or a comment after '#'",
                    notes: ["a file of bare commands is a script: run it with 'uidb -b -s FILE'"], at: place)
            }
        }
        closingComments = pending
    }

    var text: String {
        var lines: [String] = []
        for step in steps {
            lines += step.comments
            lines.append(step.command.isEmpty ? Self.barePrompt : Self.prompt + step.command)
            lines += step.block.map { $0.isEmpty ? ">" : "> " + $0 }
            lines += step.output.map { Self.escaping($0.text) }
        }
        return (lines + closingComments).map { $0 + "\n" }.joined()
    }

    private static func escaping(_ output: String) -> String {
        ["#", ">", "\\", barePrompt].contains { output.utf8.starts(with: $0.utf8) } ? "\\" + output : output
    }

    fileprivate static func checkVersion(_ comment: String, at place: Origin) throws(Refusal) {
        guard comment.hasPrefix(versionPrefix), let found = Int(comment.dropFirst(versionPrefix.count)), found > version
        else { return }
        throw Refusal(
            "this session is in version \(found) of the format, and this uidb reads up to version \(version)",
            notes: ["open it with a newer uidb"], at: place)
    }
}

extension OutputFile.Kind {
    static let recording = Self("a recorded session", suffix: "session") { contents, path throws(Refusal) in
        let lines = (try? InputFile.lines(from: contents, path: path)) ?? []
        let header = lines.prefix { $0.isEmpty || $0.utf8.first == UInt8(ascii: "#") }
        for comment in header { try Recording.checkVersion(comment, at: Origin(file: path, line: 0)) }
        return lines.dropFirst(header.count).first?.utf8.starts(with: Recording.barePrompt.utf8)
            ?? header.allSatisfy { $0.isEmpty || $0.hasPrefix(Recording.versionPrefix) }
    }
}

extension String {
    /// Without the mark, if it starts with it. Scalars are compared, because an accent may follow the mark.
    fileprivate func removing(_ mark: Unicode.Scalar) -> String {
        unicodeScalars.first == mark ? String(unicodeScalars.dropFirst()) : self
    }
}
