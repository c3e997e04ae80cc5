// All of this goes by scalar. A `Character` joins a quote to an accent that follows it, and a return to a line feed,
// and then matches neither, while shells and terminals still see both.

extension Unicode.Scalar {
    /// Whether a terminal or a reader of logs could act on it: a control character, a line break or a change of the
    /// direction of text that lasts beyond it.
    package var isControl: Bool {
        switch value {
        case 0..<0x20, 0x7f...0x9f, 0x2028, 0x2029, 0x202d, 0x202e: true
        default: false
        }
    }

    /// `\u{1b}`.
    package var spelledOut: String { "\\u{\(String(value, radix: 16))}" }
}

extension String {
    /// The text with control characters other than newline and tab spelled out, so that none reaches a terminal.
    package var escapingControls: String {
        replacingScalars { $0.isControl && $0 != "\n" && $0 != "\t" ? $0.spelledOut : nil }
    }

    /// The text with no line break or control character, so that nothing in it can pass for a line of uidb's.
    package var onOneLine: String {
        replacingScalars { $0 == "\n" ? "\\n" : $0.isControl && $0 != "\t" ? $0.spelledOut : nil }
    }

    /// The text as a command must spell it to get it back as one word.
    package var quotedForCommand: String {
        let isSpecial = { (scalar: Unicode.Scalar) in
            scalar.properties.isWhitespace || scalar.isControl || "\"'“„‘#\\".unicodeScalars.contains(scalar)
        }
        guard isEmpty || unicodeScalars.contains(where: isSpecial) else { return self }
        return "\"\(replacingScalars { $0 == "\\" || $0 == "\"" ? "\\\($0)" : nil }.onOneLine)\""
    }

    /// The path as a word of a command, which can be taken neither for an option nor for one in a home folder.
    package var quotedAsPath: String {
        (["-", "~"].contains(unicodeScalars.first) ? "./" + self : self).quotedForCommand
    }

    /// The text as one word of a POSIX shell.
    package var quotedForShell: String {
        let isPlain = !isEmpty && unicodeScalars.allSatisfy { $0.isASCII && $0.properties.isAlphabetic }
        return isPlain ? self : "'\(replacingScalars { $0 == "'" ? #"'\''"# : nil })'"
    }

    /// The text with `_` for all that a command or a constraint would not take as part of one name.
    package var asPlainName: String {
        replacingScalars { scalar in
            let isPlain =
                scalar.isASCII
                ? scalar.properties.isIDContinue || "-.$".unicodeScalars.contains(scalar)
                : !scalar.isControl && !scalar.properties.isWhitespace && !scalar.properties.isQuotationMark
            return isPlain ? nil : "_"
        }
    }

    /// A scalar for which `replacement` gives `nil` is kept.
    package func replacingScalars(_ replacement: (Unicode.Scalar) -> String?) -> String {
        guard unicodeScalars.contains(where: { replacement($0) != nil }) else { return self }
        return unicodeScalars.map { replacement($0) ?? String($0) }.joined()
    }
}
