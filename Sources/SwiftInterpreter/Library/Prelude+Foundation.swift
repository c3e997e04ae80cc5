extension Prelude {
    static let foundation = #"""
        typealias TimeInterval = Double
        typealias CFTimeInterval = Double
        typealias NSInteger = Int


        enum ComparisonResult: Int { case orderedAscending = -1, orderedSame, orderedDescending }

        struct Selector: Hashable, CustomStringConvertible {
            let description: String
            init(_ name: String) { description = name }
            init(stringLiteral name: String) { description = name }
        }

        struct NSRange: Hashable {
            var location = 0
            var length = 0
            var lowerBound: Int { location }
            var upperBound: Int { location + length }
        }
        extension Range {
            init?(_ range: NSRange, in text: String) {
                let bounds = [range.location, range.location &+ range.length].compactMap { offset in
                    (text.startIndex...text.endIndex).first { $0.utf16Offset(in: text) == offset }
                }
                guard bounds.count == 2 else { return nil }
                self = bounds[0]..<bounds[1]
            }
        }
        extension NSRange {
            init(_ range: Range<Int>) { self.init(location: range.lowerBound, length: range.count) }
            init(_ range: RangeExpression<String.Index>, in text: String) {
                self.init(location: text[range].startIndex.utf16Offset(in: text), length: text[range].utf16.count)
            }
        }

        struct NSStringCompareOptions: OptionSet {
            let rawValue: Int
            static let caseInsensitive = Self(rawValue: 1), literal = Self(rawValue: 2), backwards = Self(rawValue: 4)
            static let anchored = Self(rawValue: 8), numeric = Self(rawValue: 64)
            static let diacriticInsensitive = Self(rawValue: 128), regularExpression = Self(rawValue: 1024)
        }

        struct CharacterSet {
            let test: (Character) -> Bool
            init(test: @escaping (Character) -> Bool) { self.test = test }
            init(charactersIn text: String) { test = { text.contains($0) } }
            static var whitespaces: Self { Self { $0.isWhitespace && !$0.isNewline } }
            static var newlines: Self { Self { $0.isNewline } }
            static var whitespacesAndNewlines: Self { Self { $0.isWhitespace } }
            static var decimalDigits: Self { Self { $0.isWholeNumber } }
            static var letters: Self { Self { $0.isLetter } }
            static var uppercaseLetters: Self { Self { $0.isUppercase } }
            static var lowercaseLetters: Self { Self { $0.isLowercase } }
            static var alphanumerics: Self { Self { $0.isLetter || $0.isNumber } }
            static var punctuationCharacters: Self { Self { $0.isPunctuation } }
            var inverted: Self { Self { !test($0) } }
            func union(_ other: Self) -> Self { Self { test($0) || other.test($0) } }
            func contains(_ character: Character) -> Bool { test(character) }
        }

        final class Scanner {
            private var rest: String
            init(string: String) { rest = string }
            func scanHexInt64(_ result: inout UInt64) -> Bool {
                rest = rest.drop { $0.isWhitespace }
                if rest.lowercased().hasPrefix("0x") { rest = rest.dropFirst(2) }
                let digits = rest.prefix { $0.isHexDigit }
                rest = rest.dropFirst(digits.count)
                if !digits.isEmpty { result = UInt64(digits, radix: 16) ?? .max }
                return !digits.isEmpty
            }
            func scanHexInt32(_ result: inout UInt32) -> Bool {
                var wide = UInt64(result)
                defer { result = UInt32(clamping: wide) }
                return scanHexInt64(&wide)
            }
        }

        // No time passes, so a deadline is only its distance from now.
        struct DispatchTime {
            var seconds: Double
            static func now() -> Self { Self(seconds: 0) }
            static func + (time: Self, delay: Double) -> Self { Self(seconds: time.seconds + delay) }
            static func + (time: Self, delay: DispatchTimeInterval) -> Self { time + delay.length }
        }

        struct DispatchTimeInterval {
            let length: Double
            static func seconds(_ count: Int) -> Self { Self(length: Double(count)) }
            static func milliseconds(_ count: Int) -> Self { Self(length: Double(count) / 1e3) }
            static func microseconds(_ count: Int) -> Self { Self(length: Double(count) / 1e6) }
            static func nanoseconds(_ count: Int) -> Self { Self(length: Double(count) / 1e9) }
        }

        final class DispatchWorkItem {
            private let block: () -> Void
            private(set) var isCancelled = false
            init(block: @escaping () -> Void) { self.block = block }
            func cancel() { isCancelled = true }
            func perform() { if !isCancelled { block() } }
        }

        final class DispatchQueue {
            static let main = DispatchQueue(label: "com.apple.main-thread")
            let label: String
            init(label: String, qos: Any? = nil, attributes: Any? = nil, target: Any? = nil) { self.label = label }
            static func global(qos: Any? = nil) -> DispatchQueue { DispatchQueue(label: "global") }
            func sync<T>(flags: Any? = nil, execute work: () throws -> T) rethrows -> T { try work() }
            func async(group: Any? = nil, qos: Any? = nil, flags: Any? = nil, execute work: @escaping () -> Void) {
                _enqueue(work)
            }
            func async(execute item: DispatchWorkItem) { _enqueue { item.perform() } }
            func asyncAfter(deadline: DispatchTime, execute work: @escaping () -> Void) {
                _enqueue(after: deadline.seconds, work)
            }
            func asyncAfter(deadline: DispatchTime, execute item: DispatchWorkItem) {
                _enqueue(after: deadline.seconds) { item.perform() }
            }
        }

        final class OperationQueue {
            static let main = OperationQueue()
            func addOperation(_ block: @escaping () -> Void) { _enqueue(block) }
        }

        final class RunLoop {
            static let main = RunLoop()
            static var current: RunLoop { main }
        }

        enum Thread {
            static var isMainThread: Bool { true }
        }

        class NSLock {
            func lock() {}
            func unlock() {}
            func withLock<T>(_ body: () throws -> T) rethrows -> T { try body() }
        }
        final class NSRecursiveLock: NSLock {}
        """#
}
