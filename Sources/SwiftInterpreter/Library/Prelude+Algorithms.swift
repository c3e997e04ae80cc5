extension Prelude {
    /// The standard library's less common members, which can be written with the common ones.
    static let algorithms = #"""
        enum FloatingPointSign { case plus, minus }
        enum UTF8 {}
        enum UTF16 {}
        protocol StringInterpolationProtocol {}
        protocol TextOutputStream {}
        extension String: TextOutputStream {
            typealias CompareOptions = NSStringCompareOptions
            mutating func write(_ text: String) { self += text }
            mutating func replace(_ old: String, with new: String) { self = replacing(old, with: new) }
            func trimmingPrefix(_ prefix: String) -> Substring { dropFirst(hasPrefix(prefix) ? prefix.count : 0) }
            func firstRange(of other: String) -> Range<Index>? { range(of: other) }
            func ranges(of other: String) -> [Range<Index>] {
                var (all, rest): ([Range<Index>], Substring) = ([], self[startIndex...])
                while let found = rest.range(of: other) {
                    all.append(found)
                    rest = rest[found.upperBound...]
                }
                return all
            }
            func rangeOfCharacter(from set: CharacterSet) -> Range<Index>? {
                firstIndex { set.contains($0) }.map { $0..<index(after: $0) }
            }
        }
        func print<Target>(_ items: Any..., separator: String = " ", terminator: String = "\n", to out: inout Target) {
            out.write(items.map { "\($0)" }.joined(separator: separator) + terminator)
        }
        func withoutActuallyEscaping<F, R>(_ closure: F, do body: (F) throws -> R) rethrows -> R { try body(closure) }
        func sequence<T, State>(state: State, next: @escaping (inout State) -> T?) -> AnyIterator<T> {
            var state = state
            return AnyIterator { next(&state) }
        }
        func CollectionOfOne<T>(_ element: T) -> [T] { [element] }
        typealias AnyCollection<Element> = Array<Element>
        struct AnySequence<Element>: Sequence {
            let start: () -> AnyIterator<Element>
            init(_ base: Sequence<Element>) { start = { base.makeIterator() } }
            init(_ start: @escaping () -> AnyIterator<Element>) { self.start = start }
            func makeIterator() -> AnyIterator<Element> { start() }
        }
        extension Optional {
            var debugDescription: String { String(reflecting: self) }
            mutating func take() -> Wrapped? { defer { self = nil }; return self }
        }
        extension Dictionary {
            func index(forKey key: Key) -> Int? { keys.firstIndex(of: key) }
        }
        extension FloatingPoint {
            var sign: FloatingPointSign { self < 0 || 1 / self < 0 ? .minus : .plus }
            init?(exactly source: Numeric) { self.init(source) }
            static func minimum(_ one: Self, _ other: Self) -> Self { Swift.min(one, other) }
            static func maximum(_ one: Self, _ other: Self) -> Self { Swift.max(one, other) }
        }
        extension FixedWidthInteger {
            var bitWidth: Int { Self.bitWidth }
            var leadingZeroBitCount: Int { self < 0 ? 0 : bitWidth - (self == 0 ? 0 : String(self, radix: 2).count) }
            func addingReportingOverflow(_ other: Self) -> (partialValue: Self, overflow: Bool) {
                (self &+ other, other < 0 ? self < Self.min - other : self > Self.max - other)
            }
            func subtractingReportingOverflow(_ other: Self) -> (partialValue: Self, overflow: Bool) {
                (self &- other, other < 0 ? self > Self.max + other : self < Self.min + other)
            }
            func multipliedReportingOverflow(by other: Self) -> (partialValue: Self, overflow: Bool) {
                let product = self &* other
                return (product, other < 0 && other == -1 ? self == Self.min : other != 0 && product / other != self)
            }
        }
        extension Bool {
            static func random() -> Bool { _unknown("random()", guess: false) }
        }
        func arc4random() -> UInt32 { _unknown("arc4random()", guess: UInt32(0)) }
        func arc4random_uniform(_ limit: UInt32) -> UInt32 { _unknown("arc4random_uniform()", guess: UInt32(0)) }
        func drand48() -> Double { _unknown("drand48()", guess: 0.0) }
        extension LocalizedError {
            var failureReason: String? { nil }
            var recoverySuggestion: String? { nil }
        }
        extension Result {
            func flatMapError<E>(_ transform: (Failure) -> Result<Success, E>) -> Result<Success, E> {
                switch self {
                case .success(let value): return .success(value)
                case .failure(let error): return transform(error)
                }
            }
        }
        """#
}
