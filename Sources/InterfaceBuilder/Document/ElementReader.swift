import Foundation
import ProjectFiles
import UIModel

#if canImport(FoundationXML)
    import FoundationXML
#endif

/// Turns XML into elements, or says where it is broken.
final class ElementReader: NSObject, XMLParserDelegate {
    private struct Open {
        var tag: String
        var attributes: [String: String]
        var line: Int
        var order: Int
        var children: [Element] = []
        var text = ""
    }

    private let path: String
    /// The blank lines before the XML, which the parser does not allow and so does not see.
    private let skippedLines: Int
    private var open: [Open] = []
    private var count = 0
    private var viewCount = 0
    private var root: Element?
    private var refusal: Refusal?

    private init(path: String, skippedLines: Int) {
        self.path = path
        self.skippedLines = skippedLines
    }

    /// The data from its first character that is neither white space nor a byte-order mark.
    static func trimmed(_ data: Data) -> Data {
        (data.starts(with: [0xef, 0xbb, 0xbf]) ? data.dropFirst(3) : data).drop { $0 <= 0x20 && $0 != 0 }
    }

    static func root(of data: Data, path: String) throws(Refusal) -> Element {
        func origin(at index: Data.Index) -> Origin {
            Origin(file: path, line: 1 + data[..<index].count { $0 == 0x0a })
        }
        let xml = trimmed(data)
        guard !xml.isEmpty else { throw Refusal("the file is empty", at: Origin(file: path, line: 0)) }
        if let declaration = data.range(of: Data("<!DOCTYPE".utf8)) {
            throw Refusal(
                "the file has a DOCTYPE, which Interface Builder never writes; its entities are not expanded",
                at: origin(at: declaration.lowerBound))
        }
        // On Linux the parser traps on a name that is not UTF-8.
        if String(validating: data, as: UTF8.self) == nil {
            let line = data.split(separator: 0x0a).first { String(validating: $0, as: UTF8.self) == nil }
            throw Refusal("the file is not valid UTF-8", at: origin(at: line?.startIndex ?? data.startIndex))
        }
        let reader = ElementReader(path: path, skippedLines: origin(at: xml.startIndex).line - 1)
        // On Linux the parser that takes data fails above about 10 MB, and `parse()` can succeed on a truncated file.
        let parser = XMLParser(stream: InputStream(data: Data(xml)))
        parser.delegate = reader
        _ = parser.parse()
        if let root = reader.root, parser.parserError == nil, reader.refusal == nil { return root }
        if let marker = data.range(of: Data("\n<<<<<<<".utf8)) {
            throw Refusal("the file has a merge conflict that was never resolved", at: origin(at: marker.upperBound))
        }
        throw reader.refusal ?? reader.brokenXML(nil, at: origin(at: data.endIndex - 1))
    }

    func parser(
        _ parser: XMLParser, didStartElement tag: String, namespaceURI: String?, qualifiedName: String?,
        attributes: [String: String]
    ) {
        guard refusal == nil else { return }
        let place = origin(in: parser)
        if open.last?.tag == "subviews" { viewCount += 1 }
        if viewCount > Limit.views {
            refusal = Refusal("the file has more views than the limit of 100,000", at: place)
        } else if open.count >= Limit.depth {
            refusal = Refusal("the XML is nested past the limit of 1,000 deep", at: place)
        } else if let (name, value) = Self.badNumber(in: attributes, of: tag) {
            refusal = Refusal(
                "\(name)=\"\(value.prefix(40))\" must be a finite number within the limit of 1e9 either way", at: place)
        }
        guard refusal == nil else { return parser.abortParsing() }
        open.append(Open(tag: tag, attributes: attributes, line: place.line, order: count))
        count += 1
    }

    func parser(_ parser: XMLParser, didEndElement tag: String, namespaceURI: String?, qualifiedName: String?) {
        guard refusal == nil, let last = open.popLast() else { return }
        let element = Element(
            tag: last.tag, attributes: last.attributes, children: last.children, text: last.text, line: last.line,
            order: last.order)
        if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
    }

    func parser(_ parser: XMLParser, foundCharacters text: String) {
        guard let tag = open.last?.tag, tag == "string" || tag == "mutableString" else { return }
        open[open.count - 1].text += text
    }

    func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
        if refusal == nil { refusal = brokenXML(error, at: origin(in: parser)) }
    }

    private func origin(in parser: XMLParser) -> Origin { Origin(file: path, line: parser.lineNumber + skippedLines) }

    private func brokenXML(_ error: (any Error)?, at place: Origin) -> Refusal {
        // The numbers are libxml2's, and those of `XMLParser.ErrorCode`.
        let reason =
            switch error.map({ ($0 as NSError).code }) {
            case nil, 5, 77: open.isEmpty ? "there is text outside the root element" : "the file ends too soon"
            case 4: "it does not begin with an element"
            case 9, 81: "it has a character that XML does not allow"
            case 23, 26: "an & does not begin an entity that XML knows"
            case 38, 39, 40, 41: "an attribute's value is not properly quoted"
            case 42: "an attribute is repeated"
            case 76: "a closing tag does not match"
            default: "a tag is malformed"
            }
        let notes = open.last.map { ["<\($0.tag)> from line \($0.line) is still open"] } ?? []
        return Refusal("the XML is broken: \(reason)", notes: notes, at: place)
    }

    /// The first attribute that layout would compute with, and that is not a number which it can.
    private static func badNumber(in attributes: [String: String], of tag: String) -> (String, String)? {
        guard tag != "point", tag != "frame" else { return nil }
        return attributes.lazy.filter { name, value in
            numericNames.contains(name) && Double(value).flatMap { try? Limit.checked($0) } == nil
        }.min { $0.key < $1.key }.map { ($0.key, $0.value) }
    }

    private static let numericNames: Set = [
        "x", "y", "width", "height", "constant", "priority", "spacing", "pointSize", "rowHeight", "numberOfLines",
        "horizontalHuggingPriority", "verticalHuggingPriority", "horizontalCompressionResistancePriority",
        "verticalCompressionResistancePriority", "preferredMaxLayoutWidth",
    ]
}
