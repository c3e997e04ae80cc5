/// The parts of the library that are written in Swift, and interpreted like the app's code.
enum Prelude {
    static let core = #"""

        typealias StaticString = String
        typealias StringInterpolation = DefaultStringInterpolation
        typealias UnicodeScalar = Character

        typealias ContiguousArray<Element> = Array<Element>
        typealias CountableRange<Bound> = Range<Bound>
        typealias CountableClosedRange<Bound> = ClosedRange<Bound>
        typealias PartialRangeFrom<Bound> = ClosedRange<Bound>
        typealias PartialRangeThrough<Bound> = ClosedRange<Bound>
        typealias PartialRangeUpTo<Bound> = Range<Bound>
        typealias WritableKeyPath<Root, Value> = KeyPath<Root, Value>
        typealias ReferenceWritableKeyPath<Root, Value> = KeyPath<Root, Value>
        typealias PartialKeyPath = KeyPath
        typealias AnyKeyPath = KeyPath
        typealias AnyHashable = Any
        typealias AnyClass = AnyObject.Type
        typealias Float32 = Float
        typealias Float64 = Double
        typealias IntegerLiteralType = Int
        typealias FloatLiteralType = Double
        typealias StringLiteralType = String
        typealias BooleanLiteralType = Bool

        enum Never: Error {}
        struct CancellationError: Error {}
        enum Unicode { typealias Scalar = Character }
        enum FloatingPointRoundingRule {
            case toNearestOrAwayFromZero, toNearestOrEven, up, down, towardZero, awayFromZero
        }

        enum Result<Success, Failure: Error> {
            case success(Success)
            case failure(Failure)
            init(catching body: () throws -> Success) {
                do { self = .success(try body()) } catch { self = .failure(error) }
            }
            func get() throws -> Success {
                switch self {
                case .success(let value): return value
                case .failure(let error): throw error
                }
            }
            func map<T>(_ transform: (Success) -> T) -> Result<T, Failure> { flatMap { .success(transform($0)) } }
            func flatMap<T>(_ transform: (Success) -> Result<T, Failure>) -> Result<T, Failure> {
                switch self {
                case .success(let value): return transform(value)
                case .failure(let error): return .failure(error)
                }
            }
            func mapError<E>(_ transform: (Failure) -> E) -> Result<Success, E> {
                switch self {
                case .success(let value): return .success(value)
                case .failure(let error): return .failure(transform(error))
                }
            }
        }

        struct Hasher {
            var parts: [Any] = []
            mutating func combine(_ value: Any) { parts.append(value) }
        }
        extension Hashable {
            func hash(into hasher: inout Hasher) { hasher.combine(self) }
        }

        struct ObjectIdentifier: Hashable {
            let object: Any
            init(_ object: Any) { self.object = object }
            static func == (one: Self, other: Self) -> Bool { one.object === other.object }
        }

        extension Identifiable where Self: AnyObject {
            var id: ObjectIdentifier { ObjectIdentifier(self) }
        }

        struct Mirror {
            let children: [(label: String?, value: Any)]
            init(reflecting subject: Any) { children = _children(of: subject) }
        }

        struct DefaultStringInterpolation {
            var description: String
            init(literalCapacity: Int, interpolationCount: Int) { description = "" }
            mutating func appendLiteral(_ text: String) { description += text }
            mutating func appendInterpolation<T>(_ value: T) { description += "\(value)" }
        }

        struct KeyValuePairs<Key, Value>: RandomAccessCollection {
            let pairs: [(key: Key, value: Value)]
            init(dictionaryLiteral pairs: (Key, Value)...) { self.pairs = pairs.map { (key: $0.0, value: $0.1) } }
            func makeIterator() -> AnyIterator<(key: Key, value: Value)> { pairs.makeIterator() }
        }

        struct LazySequence<Element>: Collection {
            // Until a filter comes between, the base collection answers these.
            var size: (() -> Int)?
            var element: ((Int) -> Element)?
            let start: () -> AnyIterator<Element>
            var count: Int { size?() ?? Array(self).count }
            subscript(position: Int) -> Element { element == nil ? Array(self)[position] : element!(position) }
            func makeIterator() -> AnyIterator<Element> { start() }
            func compactMap<T>(_ transform: @escaping (Element) -> T?) -> LazySequence<T> {
                LazySequence<T> {
                    var rest = start()
                    return AnyIterator {
                        while let element = rest.next() { if let kept = transform(element) { return Optional(kept) } }
                        return nil
                    }
                }
            }
            func map<T>(_ transform: @escaping (Element) -> T) -> LazySequence<T> {
                var mapped = compactMap { Optional(transform($0)) }
                mapped.size = size
                if let element { mapped.element = { transform(element($0)) } }
                return mapped
            }
            func filter(_ test: @escaping (Element) -> Bool) -> Self { compactMap { test($0) ? Optional($0) : nil } }
        }

        struct AnyIterator<Element>: Sequence, IteratorProtocol {
            let body: () -> Element?
            init(_ body: @escaping () -> Element?) { self.body = body }
            func next() -> Element? { body() }
        }

        struct UnfoldSequence<Element>: Sequence, IteratorProtocol {
            var current: Element?
            let successor: (Element) -> Element?
            var hasStarted = false
            mutating func next() -> Element? {
                if hasStarted, let last = current { current = successor(last) }
                hasStarted = true
                return current
            }
        }

        enum MainActor {
            static func run<T>(body: () throws -> T) rethrows -> T { try body() }
            static func assumeIsolated<T>(_ body: () throws -> T) rethrows -> T { try body() }
        }

        final class Task<Success, Failure> {
            private var operation: (() throws -> Success)?
            private var outcome: Result<Success, Error>?
            private(set) var isCancelled = false
            init(priority: Any? = nil, operation: @escaping () throws -> Success) {
                self.operation = operation
                _enqueue { if !self.isCancelled { self.finish() } }
            }
            private func finish() {
                guard let work = operation else { return }
                operation = nil
                outcome = Result(catching: work)
            }
            var value: Success {
                finish()
                return try outcome!.get()
            }
            func cancel() { isCancelled = true }
            static var isCancelled: Bool { false }
            static func detached(priority: Any? = nil, operation: @escaping () throws -> Success) -> Task {
                Task(operation: operation)
            }
            static func checkCancellation() {}
            static func yield() {}
            static func sleep(nanoseconds duration: UInt64) { _sleep() }
            static func sleep(for duration: Any, tolerance: Any? = nil) { _sleep() }
        }
        """#
}
