import Foundation

/// Reads YAML through libyaml, which is loaded only then, since few projects need it. Every scalar is a string.
struct YAML {
    private typealias Pointer = UnsafeMutableRawPointer
    private typealias Call = @convention(c) (Pointer, Pointer?, Int) -> Int32

    /// `yaml_event_type_t`.
    private enum Event: Int32 {
        case none, streamStart, streamEnd, documentStart, documentEnd, alias, scalar
        case sequenceStart, sequenceEnd, mappingStart, mappingEnd
    }

    private static let libraries = ["libyaml-0.so.2", "libyaml.dylib", "/opt/homebrew/lib/libyaml.dylib"]

    private let path: String
    private let (parser, event): (Pointer, Pointer)
    private let (parse, deleteEvent): (Call, Call)
    private var anchors: [String: Any] = [:]

    static func value(at path: String) throws(Refusal) -> Any? {
        let bytes = [UInt8](try InputFile.data(found: path))
        let library = libraries.lazy.compactMap { dlopen($0, RTLD_NOW) }.first
        let calls = ["parser_initialize", "parser_set_input_string", "parser_parse", "event_delete", "parser_delete"]
            .compactMap { name in library.flatMap { dlsym($0, "yaml_" + name) }.map { unsafeBitCast($0, to: Call.self) }
            }
        guard calls.count == 5 else {
            throw Refusal("reading it takes libyaml (libyaml-0-2 on Debian)", at: Origin(file: path, line: 0))
        }
        // Room for a `yaml_parser_t`, a `yaml_event_t` and the text.
        let memory = Pointer.allocate(byteCount: 2048 + bytes.count, alignment: 16)
        defer { memory.deallocate() }
        (memory + 2048).copyMemory(from: bytes, byteCount: bytes.count)
        _ = calls[0](memory, nil, 0)
        defer { _ = calls[4](memory, nil, 0) }
        _ = calls[1](memory, memory + 2048, bytes.count)
        var reader = YAML(path: path, parser: memory, event: memory + 1024, parse: calls[2], deleteEvent: calls[3])
        return try reader.next(depth: 0)
    }

    /// `nil` at the end of a collection.
    private mutating func next(depth: Int) throws(Refusal) -> Any? {
        guard depth < Limit.nesting, parse(parser, event, 0) != 0 else {
            let line = parser.load(fromByteOffset: 40, as: Int.self) + 1
            throw Refusal(Self.text(parser + 8) ?? "it is nested too deep", at: Origin(file: path, line: line))
        }
        let kind = Event(rawValue: event.load(as: Int32.self)) ?? .none
        let anchor = [.alias, .scalar, .sequenceStart, .mappingStart].contains(kind) ? Self.text(event + 8) : nil
        var value: Any? = kind == .scalar ? Self.text(event + 24) : nil
        _ = deleteEvent(event, nil, 0)
        switch kind {
        case .streamStart, .documentStart: return try next(depth: depth)
        case .alias: return anchors[anchor ?? ""] ?? ""
        case .sequenceStart:
            var elements: [Any] = []
            while let element = try next(depth: depth + 1) { elements.append(element) }
            value = elements
        case .mappingStart:
            var entries: [String: Any] = [:]
            while let key = try next(depth: depth + 1), let entry = try next(depth: depth + 1) {
                entries[key as? String ?? ""] = entry
            }
            value = entries.merging(entries["<<"] as? [String: Any] ?? [:]) { own, _ in own }
        default: break
        }
        if let anchor { anchors[anchor] = value }
        return value
    }

    private static func text(_ field: Pointer) -> String? {
        field.load(as: UnsafePointer<CChar>?.self).map { String(cString: $0) }
    }
}
