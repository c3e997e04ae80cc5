import Foundation
import ProjectFiles
import UIModel

extension Session {
    /// From `HOME`, which Foundation's own home folder ignores on Linux.
    package static var homeFolder: String? {
        ProcessInfo.processInfo.environment["HOME"].flatMap { $0.isEmpty ? nil : $0 }
    }

    /// The path that a command's word means. It is noted, so that a saved session can find the file from elsewhere.
    func path(_ word: Word) -> String {
        let path = resolving(word.text)
        log.note(path, for: word)
        return path
    }

    /// A recording may be anyone's, so what it writes, itself or through a script, stays in its folder.
    func outputFile(_ path: String, as kind: OutputFile.Kind) throws(Refusal) -> OutputFile {
        let recording = scripts.first { $0.kind == .recording }?.name
        return try OutputFile(path, as: kind, within: writeFence ?? recording.map(InputFile.folder))
    }

    func resolving(_ path: String) -> String {
        if path.hasPrefix("~/"), let home = Self.homeFolder { return home + path.dropFirst() }
        guard !path.hasPrefix("/") else { return path }
        // The line editor has the terminal, so `-` cannot stand for it.
        if path == "-", folder == nil { return isInteractive ? "./-" : path }
        let usual = folder.map { "\($0)/\(path)" } ?? path
        return scripts.last?.path(path, otherwise: usual) ?? usual
    }
}
