/// The text of one file, or of one line typed at the prompt.
package final class SourceText: Sendable {
    package let name: String
    package let bytes: [UInt8]
    /// Library code that uidb supplies. Backtraces leave it out.
    package let isBuiltIn: Bool
    /// Whether its file begins with one, which `bytes` leave out.
    package let hasByteOrderMark: Bool
    private let lineStarts: [Int]

    package init(name: String, text: String, isBuiltIn: Bool = false, hasByteOrderMark: Bool = false) {
        self.name = name
        (self.isBuiltIn, self.hasByteOrderMark) = (isBuiltIn, hasByteOrderMark)
        bytes = Array(text.utf8)
        var starts = [0]
        bytes.withUnsafeBufferPointer { buffer in
            var offset = 0
            while offset < buffer.count {
                if buffer[offset] == 10 { starts.append(offset + 1) }
                offset += 1
            }
        }
        lineStarts = starts
    }

    package func text(in range: Range<Int>) -> String {
        String(decoding: bytes[range.clamped(to: bytes.indices)], as: UTF8.self)
    }

    /// Both count from 1, and the column is in UTF-8 bytes, as the compiler's is.
    package func position(of offset: Int) -> (line: Int, column: Int) {
        var (low, high) = (0, lineStarts.count)
        while high - low > 1 {
            let middle = (low + high) / 2
            if lineStarts[middle] <= offset { low = middle } else { high = middle }
        }
        return (low + 1, offset - lineStarts[low] + 1)
    }
}

/// Where a piece of code is written. Places are equal when they name the same bytes of the same file.
package struct CodePlace: Hashable, Sendable, CustomStringConvertible {
    package let source: SourceText
    /// Offsets in the file's UTF-8, without the comments and space around the code.
    package let bytes: Range<Int>

    package init(source: SourceText, bytes: Range<Int>) {
        self.source = source
        self.bytes = bytes
    }

    package var file: String { source.name }
    package var line: Int { source.position(of: bytes.lowerBound).line }
    package var column: Int { source.position(of: bytes.lowerBound).column }
    package var text: String { source.text(in: bytes) }
    package var description: String { "\(file):\(line):\(column)" }

    /// The code on one short line, for a message.
    package var excerpt: String {
        let head = source.text(in: bytes.lowerBound..<min(bytes.upperBound, bytes.lowerBound + 400))
        let line = head.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        return line.count > 80 ? line.prefix(79) + "…" : line
    }

    package func through(_ other: CodePlace) -> CodePlace {
        CodePlace(source: source, bytes: bytes.lowerBound..<max(bytes.upperBound, other.bytes.upperBound))
    }

    package static func == (one: CodePlace, other: CodePlace) -> Bool {
        one.bytes == other.bytes && one.source.name == other.source.name
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(bytes)
        hasher.combine(source.name)
    }
}

/// Text that is not Swift, or that is past one of the reader's limits.
package struct SyntaxFault: Error, Hashable, Sendable, CustomStringConvertible {
    package let message: String
    package let place: CodePlace

    package var description: String { "\(place): \(message)" }
}
