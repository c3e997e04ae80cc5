import ProjectFiles
import UIModel

extension Refusal {
    /// With its place first, as Xcode needs it to link the message to the file.
    package func compilerLines(level: String = "error") -> [String] {
        let place = origin.flatMap { origin in origin.file.map { "\($0):\(max(origin.line, 1)): " } } ?? ""
        return (["\(place)\(level): \(message)"] + notes.map { "  \($0)" }).map(\.onOneLine)
    }

    /// The error as a terminal shows it, with the offending part of the command underlined.
    package func text(underlining command: String? = nil) -> String {
        var lines = ["error: \(headline)"]
        if let command, let span, span.upperBound <= command.utf8.count, command.utf8.count <= 200 {
            let bytes = Array(command.utf8)
            let width = { (part: ArraySlice<UInt8>) in String(decoding: part, as: UTF8.self).columns }
            lines.append("  " + command.replacing("\t", with: " "))
            lines.append(
                "  " + String(repeating: " ", count: width(bytes[..<span.lowerBound])) + "^"
                    + String(repeating: "~", count: max(width(bytes[span]) - 1, 0)))
        }
        return (lines + notes.map { "  \($0)" }).map(\.onOneLine).joined(separator: "\n")
    }
}
