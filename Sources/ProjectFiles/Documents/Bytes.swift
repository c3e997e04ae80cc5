/// The cursor that every small parser reads with: what is left of the input, whose `startIndex` is the place.
///
/// Commands and console output are read as UTF-8 bytes, since their syntax is ASCII and a log can be 64 MB long.
package typealias Bytes = ArraySlice<UInt8>

extension UInt8 {
    @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
    package var isHexDigit: Bool { isDigit || (self | 0x20) &- 0x61 < 6 }
    @inlinable package var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
    @inlinable package var isSpace: Bool { self == 0x20 || self == 0x09 || self == 0x0d || self == 0x0a }
    /// Whether the byte can be part of a class name, such as `Demo.Cell` or a mangled one.
    package var isInClassName: Bool { isLetter || isDigit || self >= 0x80 || isOne(of: "_.$") }

    @inlinable package func isOne(of set: StaticString) -> Bool {
        set.withUTF8Buffer { $0.contains(self) }
    }
}

// Without `@inlinable`, other modules would call these unspecialised, which triples the time to read a script.
extension RandomAccessCollection<UInt8> where Index == Int {
    @inlinable package var string: String { String(decoding: self, as: UTF8.self) }

    @inlinable package func has(_ text: StaticString, at index: Int) -> Bool {
        guard index >= startIndex, index + text.utf8CodeUnitCount <= endIndex else { return false }
        var offset = 0
        while offset < text.utf8CodeUnitCount, self[index + offset] == text.utf8Start[offset] { offset += 1 }
        return offset == text.utf8CodeUnitCount
    }

    @inlinable package func begins(_ text: StaticString) -> Bool { has(text, at: startIndex) }
    @inlinable package func ends(_ text: StaticString) -> Bool { has(text, at: endIndex - text.utf8CodeUnitCount) }
    @inlinable package func holds(_ text: StaticString) -> Bool { find(text) != nil }

    @inlinable package func find(_ text: StaticString, from start: Int? = nil) -> Int? {
        let first = text.utf8Start[0]
        var index = start ?? startIndex
        while index < endIndex {
            if self[index] == first, has(text, at: index) { return index }
            index += 1
        }
        return nil
    }

    @inlinable package func findLast(_ text: StaticString) -> Int? {
        let first = text.utf8Start[0]
        return indices.reversed().first { self[$0] == first && has(text, at: $0) }
    }
}

extension Bytes {
    package var trimmed: Bytes { drop(while: \.isSpace).droppingLast(while: \.isSpace) }

    package func droppingLast(while isDropped: (UInt8) -> Bool) -> Bytes {
        var end = endIndex
        while end > startIndex, isDropped(self[end - 1]) { end -= 1 }
        return self[..<end]
    }

    /// Removes the text from the front, if it is there.
    @discardableResult
    package mutating func take(_ text: StaticString) -> Bool {
        guard begins(text) else { return false }
        self = self[(startIndex + text.utf8CodeUnitCount)...]
        return true
    }

    package mutating func take(text: String) -> Bool {
        guard starts(with: text.utf8) else { return false }
        self = dropFirst(text.utf8.count)
        return true
    }

    @discardableResult
    package mutating func takeLast(_ text: StaticString) -> Bool {
        guard ends(text) else { return false }
        self = self[..<(endIndex - text.utf8CodeUnitCount)]
        return true
    }

    @discardableResult
    package mutating func take(while isTaken: (UInt8) -> Bool) -> Bytes {
        let taken = prefix(while: isTaken)
        self = self[taken.endIndex...]
        return taken
    }

    package mutating func skipSpaces() { take(while: \.isSpace) }

    /// Skips no-break spaces too, which come with a command that is copied from a web page.
    package mutating func skipTypedSpaces() {
        repeat { skipSpaces() } while take("\u{a0}")
    }

    /// The parts before and after the first occurrence of the text.
    package func cut(at text: StaticString) -> (before: Bytes, after: Bytes)? {
        find(text).map { (self[..<$0], self[($0 + text.utf8CodeUnitCount)...]) }
    }

    package func cut(atLast text: StaticString) -> (before: Bytes, after: Bytes)? {
        findLast(text).map { (self[..<$0], self[($0 + text.utf8CodeUnitCount)...]) }
    }

    /// Takes `0x1f`. An address that was blanked out, as in `0xADDR`, is none.
    package mutating func takeAddress() -> UInt64? {
        var rest = self
        guard rest.take("0x") else { return nil }
        let digits = rest.take(while: \.isHexDigit)
        guard digits.count <= 16, rest.first?.isLetter != true else { return nil }
        let address = digits.reduce(UInt64(0)) { $0 << 4 | UInt64($1.isDigit ? $1 - 0x30 : ($1 | 0x20) - 0x57) }
        guard address != 0 else { return nil }
        self = rest
        return address
    }

    /// Takes `12`, `-0.5` or `2.2e-308`.
    package mutating func takeNumber() -> Double? {
        var rest = self
        rest.take("-")
        guard !rest.take(while: \.isDigit).isEmpty else { return nil }
        if rest.take(".") { rest.take(while: \.isDigit) }
        if rest.take("e+") || rest.take("e-") { rest.take(while: \.isDigit) }
        guard let number = Double(self[..<rest.startIndex].string) else { return nil }
        self = rest
        return number
    }

    /// Every number in a value such as `(0 0; 320 44)` or `{0, -88}`.
    package var numbers: [Double] {
        var (rest, numbers) = (self, [Double]())
        while !rest.isEmpty {
            if let number = rest.takeNumber() { numbers.append(number) } else { rest = rest.dropFirst() }
        }
        return numbers
    }
}
