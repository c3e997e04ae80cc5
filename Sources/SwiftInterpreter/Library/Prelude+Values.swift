extension Prelude {
    /// Foundation's value types, without whatever would need a file or the network.
    static let values = #"""
        typealias Decimal = Double
        typealias NSDecimalNumber = NSNumber
        final class NSNull: NSObject {}
        let NSLocalizedDescriptionKey = "NSLocalizedDescription"
        class NSError: NSObject, Error {
            let domain: String
            let code: Int
            let userInfo: [String: Any]
            init(domain: String, code: Int, userInfo: [String: Any]? = nil) {
                (self.domain, self.code, self.userInfo) = (domain, code, userInfo ?? [:])
            }
            var localizedDescription: String {
                userInfo[NSLocalizedDescriptionKey] as? String
                    ?? "The operation couldn’t be completed. (\(domain) error \(code).)"
            }
        }
        typealias NSNotification = Notification
        struct Notification {
            struct Name: Hashable, RawRepresentable {
                let rawValue: String
                init(rawValue: String) { self.rawValue = rawValue }
                init(_ rawValue: String) { self.rawValue = rawValue }
            }
            var name: Name
            var object: Any? = nil
            var userInfo: [AnyHashable: Any]? = nil
        }
        struct UUID: Hashable, CustomStringConvertible {
            private static var made = 0
            let uuidString: String
            init() {
                Self.made += 1
                uuidString = String(format: "00000000-0000-4000-8000-%012X", Self.made)
            }
            init?(uuidString text: String) {
                guard text.components(separatedBy: "-").map(\.count) == [8, 4, 4, 4, 12],
                    text.allSatisfy({ $0 == "-" || $0.isHexDigit })
                else { return nil }
                uuidString = text.uppercased()
            }
            var description: String { uuidString }
        }
        struct Data: RandomAccessCollection, Hashable, CustomStringConvertible {
            typealias Element = UInt8
            typealias Index = Int
            var _bytes: [UInt8]
            init() { _bytes = [] }
            init(_ bytes: Sequence<UInt8>) { _bytes = Array(bytes) }
            init(repeating byte: UInt8 = 0, count: Int) { _bytes = Array(repeating: byte, count: count) }
            init?(base64Encoded text: String, options: Any? = nil) {
                guard let bytes = _decoded(base64: text) else { return nil }
                _bytes = bytes
            }
            var description: String { "\(count) bytes" }
            var count: Int { _bytes.count }
            subscript(position: Int) -> UInt8 {
                get { _bytes[position] }
                set { _bytes[position] = newValue }
            }
            func makeIterator() -> AnyIterator<UInt8> { _bytes.makeIterator() }
            func base64EncodedString(options: Any? = nil) -> String { _base64(of: _bytes) }
            mutating func append(_ byte: UInt8) { _bytes.append(byte) }
            mutating func append(_ other: Data) { _bytes += other._bytes }
            mutating func append(contentsOf bytes: Sequence<UInt8>) { _bytes += Array(bytes) }
            static func + (one: Data, other: Data) -> Data { Data(one._bytes + other._bytes) }
        }
        extension String {
            enum Encoding { case utf8, ascii }
            init?(data: Data, encoding: Encoding) { self.init(bytes: data, encoding: encoding) }
            init?(bytes: Sequence<UInt8>, encoding: Encoding) {
                let text = String(decoding: bytes, as: UTF8.self)
                guard text.data(using: encoding) == Data(bytes) else { return nil }
                self = text
            }
            func data(using encoding: Encoding, allowLossyConversion: Bool = false) -> Data? {
                encoding == .ascii && utf8.count != utf16.count ? nil : Data(utf8)
            }
        }
        struct IndexSet: BidirectionalCollection, SetAlgebra, Hashable, CustomStringConvertible {
            typealias Element = Int
            private var members: [Int] = []
            init() {}
            init(_ all: Sequence<Int>) { members = Set(all).sorted() }
            init(integer: Int) { members = [integer] }
            init(integersIn range: Sequence<Int>) { members = Array(range) }
            init(arrayLiteral all: Int...) { self.init(all) }
            var description: String { "\(count) indexes" }
            func makeIterator() -> AnyIterator<Int> { members.makeIterator() }
            mutating func insert(_ integer: Int) { self = IndexSet(members + [integer]) }
            mutating func insert(integersIn range: Sequence<Int>) { self = IndexSet(members + Array(range)) }
            mutating func remove(_ integer: Int) { members.removeAll { $0 == integer } }
            func union(_ other: IndexSet) -> IndexSet { IndexSet(members + other.members) }
            func intersection(_ other: IndexSet) -> IndexSet { IndexSet(filter { other.contains($0) }) }
            func subtracting(_ other: IndexSet) -> IndexSet { IndexSet(filter { !other.contains($0) }) }
        }
        struct URL: Hashable, CustomStringConvertible {
            let absoluteString: String
            init?(string: String, encodingInvalidCharacters: Bool = true) {
                guard !string.isEmpty else { return nil }
                absoluteString = string.replacing(" ", with: "%20")
            }
            init(fileURLWithPath path: String, isDirectory: Bool = false) {
                absoluteString = "file://" + (path.hasPrefix("/") ? "" : "/") + path.replacing(" ", with: "%20")
            }
            init(filePath path: String) { self.init(fileURLWithPath: path) }
            var description: String { absoluteString }
            var absoluteURL: URL { self }
            var isFileURL: Bool { scheme == "file" }
            var scheme: String? { _part("scheme", ofURL: absoluteString) }
            var host: String? { _part("host", ofURL: absoluteString) }
            var port: Int? { _part("port", ofURL: absoluteString).flatMap { Int($0) } }
            var query: String? { _part("query", ofURL: absoluteString) }
            var fragment: String? { _part("fragment", ofURL: absoluteString) }
            var path: String { _part("path", ofURL: absoluteString) ?? "" }
            func host(percentEncoded: Bool = true) -> String? { host }
            var pathComponents: [String] {
                (path.hasPrefix("/") ? ["/"] : []) + path.split(separator: "/").map { String($0) }
            }
            var lastPathComponent: String { pathComponents.last ?? "" }
            var pathExtension: String {
                let parts = lastPathComponent.split(separator: ".")
                return parts.count > 1 ? String(parts.last!) : ""
            }
            private func changingPath(_ change: (String) -> String) -> URL {
                let head = String(absoluteString.prefix { $0 != "?" && $0 != "#" })
                return URL(string: change(head) + absoluteString.dropFirst(head.count)) ?? self
            }
            func appendingPathComponent(_ name: String, isDirectory: Bool = false) -> URL {
                changingPath { $0 + ($0.hasSuffix("/") ? "" : "/") + name.trimmingPrefix("/") + (isDirectory ? "/" : "") }
            }
            func appending(path: String) -> URL { appendingPathComponent(path) }
            func appending(component: String) -> URL { appendingPathComponent(component) }
            func appendingPathExtension(_ ending: String) -> URL { changingPath { $0 + "." + ending } }
            func deletingPathExtension() -> URL {
                pathExtension.isEmpty ? self : changingPath { String($0.dropLast(pathExtension.count + 1)) }
            }
            func deletingLastPathComponent() -> URL {
                guard path.count > 1 else { return self }
                return changingPath { String($0.dropLast().reversed().drop { $0 != "/" }.reversed()) }
            }
            mutating func appendPathComponent(_ name: String) { self = appendingPathComponent(name) }
        }
        """#
}
