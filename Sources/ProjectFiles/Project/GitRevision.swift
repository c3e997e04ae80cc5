import Foundation

/// A commit of the repository around the working folder, and how the working tree differs from it.
package struct GitRevision: Sendable {
    /// The files that can bear on a screen.
    private static let extensions = [
        "swift", "storyboard", "xib", "strings", "xcstrings", "json", "png", "jpg", "pdf", "svg", "plist", "ttf", "otf",
        "ttc", "pbxproj", "xcconfig", "yml", "jpeg", "PNG", "JPG", "JPEG", "PDF", "SVG", "TTF", "OTF", "TTC",
    ]

    /// As it was given.
    package let name: String
    /// The real path of the working tree's top.
    package let top: String
    private let commit: String
    /// From the top, and whether the commit has each.
    private let changes: [String: Bool]

    package init(_ name: String) throws(Refusal) {
        guard let top = try Self.git("rev-parse", "--show-toplevel")?.trimmed.string else {
            throw Refusal("'\(name)' is not a file, and this folder is not in a git repository")
        }
        guard
            let commit = try Self.git("rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}")?
                .trimmed.string,
            let changed = try Self.git("-C", top, "diff", "--name-status", "--no-renames", "-z", commit, "--"),
            let untracked = try Self.git("-C", top, "ls-files", "--others", "--exclude-standard", "-z")
        else { throw Refusal("'\(name)' is neither a file nor a revision of this repository") }
        let fields = changed.split(separator: 0).map(\.string)
        let tracked = stride(from: 1, to: fields.count, by: 2).map { (fields[$0], fields[$0 - 1] != "A") }
        let all = tracked + untracked.split(separator: 0).map { ($0.string, false) }
        (self.name, self.top, self.commit) = (name, InputFile.realPath(of: top), commit)
        changes = Dictionary(all.filter { Self.extensions.contains(URL(fileURLWithPath: $0.0).pathExtension) }) {
            first, _ in first
        }
    }

    /// From the top.
    package var changedPaths: [String] { changes.keys.sorted() }

    /// The path from the top, or `nil` for one outside the working tree.
    package func path(fromTopTo path: String) -> String? {
        let real =
            InputFile.isFolder(path)
            ? InputFile.realPath(of: path) : "\(InputFile.folder(of: path))/\(path.lastPathPart)"
        return real == top ? "" : real.hasPrefix(top + "/") ? String(real.dropFirst(top.count + 1)) : nil
    }

    /// Lends a folder that holds the project as it was. What has not changed is a link to the working tree's file, so
    /// files that git ignores, such as generated code, are the same on both sides.
    package func withFiles<Result>(_ work: (_ folder: String) throws -> Result) throws -> Result {
        let manager = FileManager.default
        let folder = InputFile.realPath(of: manager.temporaryDirectory.path) + "/uidb-" + UUID().uuidString
        defer { try? manager.removeItem(atPath: folder) }
        // A search for the project around a file stops at a repository's top.
        try manager.createDirectory(
            atPath: folder + "/.git", withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        func place(_ path: String) throws -> URL {
            let url = URL(fileURLWithPath: "\(folder)/\(path)")
            try manager.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
            return url
        }
        for (path, existed) in changes where existed && !path.split(separator: "/").contains("..") {
            guard let bytes = try Self.git("-C", top, "cat-file", "blob", "\(commit):\(path)") else {
                throw Refusal("git cannot read this file as it was at \(name)", at: Origin(file: path, line: 0))
            }
            try Data(bytes).write(to: place(path))
        }
        for file in Project.files(in: top, extensions: Self.extensions) {
            let path = String(file.dropFirst(top.count + 1))
            if changes[path] == nil {
                try manager.createSymbolicLink(atPath: place(path).path, withDestinationPath: file)
            }
        }
        return try work(folder)
    }

    /// What git prints, or `nil` if it fails.
    private static func git(_ arguments: String...) throws(Refusal) -> Bytes? {
        let (process, pipe) = (Process(), Pipe())
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        // Without the option, git may write its index again.
        process.arguments = ["git", "--no-optional-locks"] + arguments
        (process.standardInput, process.standardOutput, process.standardError) = (
            FileHandle.nullDevice, pipe, FileHandle.nullDevice
        )
        do { try process.run() } catch { throw Refusal("git cannot be run: \(error.localizedDescription)") }
        let output = pipe.fileHandleForReading.readDataToEndOfFile()
        process.waitUntilExit()
        guard process.terminationStatus != 127 else { throw Refusal("git is not installed, and a revision needs it") }
        return process.terminationStatus == 0 ? Bytes(output) : nil
    }
}
