import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `NSAttributedString`, and measuring text that is in no view.
struct AttributedTextBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.addPrelude(
            optionSet(
                "NSStringDrawingOptions",
                "usesLineFragmentOrigin usesFontLeading _ usesDeviceMetrics _ truncatesLastVisibleLine"))
        interpreter.addPrelude(optionSet("NSUnderlineStyle", "single thick _ double"))
        interpreter.extend("NSAttributedString") { members in
            members.function("func _measure(_ width: CGFloat?) -> CGSize") { call in
                let width = call[0].isNil ? 0 : try call[0].length()
                // Documented: text with no font is in Helvetica at 12 points.
                let layout = TextLayout(
                    try runs(of: call.receiver, text: call.receiver.field("string").string()),
                    width: width > 0 ? width : nil,
                    maximumLines: 0, wrapsCharacters: false
                ) { ResolvedFont($0 ?? Font(size: 12, name: "Helvetica"), textSize: model.environment.textSize) }
                return try code.value(Size(width: layout.size.width, height: layout.size.height))
            }
        }
    }

    /// Puts attributed text, or nil, in a view.
    func show(_ value: SwiftValue, in view: ViewID) throws {
        let text = code.text(value["string"] ?? value, for: view)
        let runs = try text.map { try self.runs(of: value, text: $0) } ?? []
        model.update(view) { ($0.content.text, $0.content.runs) = (text, runs) }
    }

    /// The text, cut wherever an attribute begins or ends. Later spans win.
    private func runs(of value: SwiftValue, text: String) throws -> [TextRun] {
        let units = Array(text.utf16)
        let spans = (value["_spans"]?.asArray ?? []).map { span in
            let start = min(max(span["range"]?["location"]?.asInt ?? 0, 0), units.count)
            let length = min(max(span["range"]?["length"]?.asInt ?? units.count, 0), units.count - start)
            return (range: start..<start + length, attributes: span["attributes"]?.asPairs ?? [])
        }
        let cuts = Set(spans.flatMap { [$0.range.lowerBound, $0.range.upperBound] } + [0, units.count]).sorted()
        var runs = zip(cuts, cuts.dropFirst()).map { TextRun(String(decoding: units[$0..<$1], as: UTF16.self)) }
        let places = Dictionary(uniqueKeysWithValues: zip(cuts, cuts.indices))
        for span in spans {
            for index in places[span.range.lowerBound, default: 0]..<places[span.range.upperBound, default: 0] {
                for (key, value) in span.attributes { apply(value, for: key["rawValue"]?.asString, to: &runs[index]) }
            }
        }
        return runs
    }

    private func apply(_ value: SwiftValue, for key: String?, to run: inout TextRun) {
        let number = { (name: String) in max((try? value[name]?.length()) ?? 0, 0) }
        switch key {
        case "font": run.font = value.host() ?? run.font
        case "kern": run.kern = (try? value.length()) ?? 0
        case "paragraphStyle":
            (run.lineSpacing, run.paragraphSpacing) = (number("lineSpacing"), number("paragraphSpacing"))
            run.lineHeightMultiple = number("lineHeightMultiple") > 0 ? number("lineHeightMultiple") : 1
            run.minimumLineHeight = number("minimumLineHeight")
            run.maximumLineHeight = number("maximumLineHeight") > 0 ? number("maximumLineHeight") : .infinity
        default: break
        }
    }

    private static var prelude: String {
        let keys = """
            font paragraphStyle foregroundColor backgroundColor ligature kern tracking strikethroughStyle underlineStyle \
            strokeColor strokeWidth shadow attachment link baselineOffset underlineColor strikethroughColor obliqueness
            """.split(separator: " ").map { "static let \($0) = Key(\"\($0)\")" }
        return """
            class NSAttributedString: NSObject {
                struct Key: Hashable, RawRepresentable {
                    let rawValue: String
                    init(_ rawValue: String) { self.rawValue = rawValue }
                    init(rawValue: String) { self.rawValue = rawValue }
                    \(keys.joined(separator: "\n"))
                }
                var string: String
                var _spans: [_TextSpan]
                var length: Int { string.utf16.count }
                init(string: String = "", attributes: [Key: Any]? = nil) {
                    self.string = string
                    _spans = [_TextSpan(range: NSRange(location: 0, length: string.utf16.count), attributes: attributes ?? [:])]
                }
                init(attributedString other: NSAttributedString) {
                    string = other.string
                    _spans = other._spans
                }
                convenience init(_ other: AttributedString) { self.init(attributedString: other._text) }
                convenience init(attachment: NSTextAttachment) { self.init(string: "\\u{25A1}") }
                func copy() -> Any { NSAttributedString(attributedString: self) }
                func mutableCopy() -> Any { NSMutableAttributedString(attributedString: self) }
                func attributes(at location: Int, effectiveRange: Any?) -> [Key: Any] {
                    var found: [Key: Any] = [:]
                    for span in _spans where location >= span.range.location && location < span.range.location + span.range.length {
                        for (key, value) in span.attributes { found[key] = value }
                    }
                    return found
                }
                func attribute(_ key: Key, at location: Int, effectiveRange: Any?) -> Any? { attributes(at: location, effectiveRange: nil)[key] }
                func size() -> CGSize { _measure(nil) }
                func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: Any?) -> CGRect {
                    CGRect(origin: .zero, size: _measure(options.contains(.usesLineFragmentOrigin) ? size.width : nil))
                }
            }
            struct _TextSpan { var range: NSRange; var attributes: [NSAttributedString.Key: Any] }
            class NSMutableAttributedString: NSAttributedString {
                var mutableString: String { string }
                func addAttributes(_ attributes: [Key: Any], range: NSRange) { _spans.append(_TextSpan(range: range, attributes: attributes)) }
                func setAttributes(_ attributes: [Key: Any]?, range: NSRange) { addAttributes(attributes ?? [:], range: range) }
                func addAttribute(_ key: Key, value: Any, range: NSRange) { addAttributes([key: value], range: range) }
                func removeAttribute(_ key: Key, range: NSRange) {}
                func beginEditing() {}
                func endEditing() {}
                func append(_ other: NSAttributedString) {
                    for var span in other._spans {
                        span.range.location += length
                        _spans.append(span)
                    }
                    string += other.string
                }
            }
            struct AttributeContainer {
                var font: UIFont?
                var foregroundColor: UIColor?
                init(_ attributes: [NSAttributedString.Key: Any] = [:]) { font = attributes[.font] as? UIFont }
            }
            struct AttributedString: ExpressibleByStringLiteral {
                var _string: String
                var font: UIFont?
                var foregroundColor: UIColor?
                var _text: NSAttributedString { NSAttributedString(string: _string, attributes: font.map { [.font: $0] }) }
                init(_ string: String = "", attributes: AttributeContainer = AttributeContainer()) {
                    _string = string
                    font = attributes.font
                }
                init(_ text: NSAttributedString) {
                    _string = text.string
                    font = text.attribute(.font, at: 0, effectiveRange: nil) as? UIFont
                }
                init(stringLiteral: String) { self.init(stringLiteral) }
            }
            class NSTextAttachment: NSObject {
                var image: UIImage?
                var bounds = CGRect.zero
                init(image: UIImage? = nil) { self.image = image }
            }
            class NSParagraphStyle: NSObject {
                static let `default` = NSParagraphStyle()
                var lineSpacing: CGFloat = 0
                var paragraphSpacing: CGFloat = 0
                var lineHeightMultiple: CGFloat = 0
                var minimumLineHeight: CGFloat = 0
                var maximumLineHeight: CGFloat = 0
                var alignment = NSTextAlignment.natural
                var lineBreakMode = NSLineBreakMode.byWordWrapping
                func mutableCopy() -> Any {
                    let copy = NSMutableParagraphStyle()
                    (copy.lineSpacing, copy.paragraphSpacing, copy.lineHeightMultiple) = (lineSpacing, paragraphSpacing, lineHeightMultiple)
                    (copy.minimumLineHeight, copy.maximumLineHeight) = (minimumLineHeight, maximumLineHeight)
                    (copy.alignment, copy.lineBreakMode) = (alignment, lineBreakMode)
                    return copy
                }
            }
            class NSMutableParagraphStyle: NSParagraphStyle {}
            enum NSTextAlignment: Int { case left, center, right, justified, natural }
            enum NSLineBreakMode: Int { case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle }
            extension String {
                func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
                    NSAttributedString(string: self, attributes: attributes).size()
                }
                func boundingRect(
                    with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil, context: Any?
                ) -> CGRect {
                    NSAttributedString(string: self, attributes: attributes).boundingRect(with: size, options: options, context: nil)
                }
            }
            """
    }
}
