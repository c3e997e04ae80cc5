import Foundation

/// A folder with some files in it, which lasts as long as this object.
package final class ScratchFolder {
    package let path = FileManager.default.temporaryDirectory.appendingPathComponent("uidb tést \(UUID())").path

    package init(_ files: [String: String] = [:]) throws {
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        for (name, text) in files {
            let file = URL(fileURLWithPath: self[name])
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try Data(text.utf8).write(to: file)
        }
    }

    deinit { try? FileManager.default.removeItem(atPath: path) }

    package subscript(name: String) -> String { "\(path)/\(name)" }

    package func text(of name: String) throws -> String { try String(contentsOfFile: self[name], encoding: .utf8) }
}
