import SwiftInterpreter
import SwiftReader

/// Tells a line of Swift from a command, and from a command that was mistyped.
struct SwiftLine {
    private static let keywords: Set<Substring> = [
        "let", "var", "func", "class", "struct", "enum", "protocol", "extension", "typealias", "import", "if", "guard",
        "switch", "for", "while", "repeat", "defer", "try", "throw", "final", "private", "fileprivate", "public",
        "internal", "indirect", "infix", "prefix", "postfix", "precedencegroup", "weak", "lazy", "await", "_",
    ]

    let text: String
    /// Whether a first word is a command, an alias, or the start of either.
    let isCommand: (String) -> Bool
    /// Whether code has declared a name.
    let isDeclared: (String) -> Bool

    var isSwift: Bool {
        let line = text.drop(while: \.isWhitespace)
        let word = line.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
        let after = line[word.endIndex...]
        let rest = after.drop(while: \.isWhitespace)
        guard word.first?.isNumber == false else {
            return line.first.map { "(@[/{".contains($0) } == true && isWellFormed
        }
        if let next = after.first, !next.isWhitespace {
            return ".([{=+<?!:".contains(next) && !isCommand(String(line.prefix { !$0.isWhitespace }))
        }
        if word == "do" { return rest.first == "{" }
        if Self.keywords.contains(word), !rest.isEmpty, !isCommand(String(word)) { return true }
        let symbol = rest.prefix { "=+-*/%&|<>!?~^".contains($0) }
        // `c = 1` is Swift where `c` is a variable, though `c` is also short for `continue`.
        if isCommand(String(word)) { return isDeclared(String(word)) && symbol.last == "=" }
        return (isDeclared(String(word)) || !symbol.isEmpty && symbol != "-" && symbol != "--") && isWellFormed
    }

    private var isWellFormed: Bool { SwiftFile.isUnfinished(text) || SwiftFile.isSwiftOnDeepStack(text) }
}

extension SwiftFile {
    static func isSwiftOnDeepStack(_ text: String) -> Bool { (try? DeepStack.run { isSwift(text) }) ?? false }
}
