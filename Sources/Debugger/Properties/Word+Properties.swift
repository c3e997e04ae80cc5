import Foundation
import ProjectFiles
import TextMetrics
import UIModel

/// How commands spell the values of properties.
extension Word {
    func value(as form: PropertyForm) throws(Refusal) -> PropertyValue {
        switch form {
        case .flag: return .flag(try boolean())
        case .number(nil): return .number(try number())
        case .number(let range?): return .number(try number(in: range))
        case .count: return .count(try count())
        case .priority: return .number(try priority())
        case .ratio: return .number(try ratio())
        case .relation: return try relation().propertyValue
        case .text: return .text(text)
        case .texts: return .texts(text.split(separator: ",").map(String.init))
        case .choice(let noun, let cases, let synonyms, _):
            if let name = synonyms[text] { return .choice(name) }
            return .choice(try choice(noun, among: cases))
        case .point: return .point(try point())
        case .size: return .size(try size())
        case .lengths:
            // -1 is UIKit's `noIntrinsicMetric`.
            let plain = Word(text == "none" ? "-1x-1" : text.replacing("_", with: "-1"), span: span)
            let lengths = try plain.numbers("WxH", separator: "x").map { $0 < 0 ? nil : $0 }
            return .lengths(PerAxis(lengths[0], lengths[1]))
        case .rect: return .rect(try rect())
        case .insets: return .insets(try insets())
        case .directionalInsets: return .directionalInsets(try insets())
        case .transform: return .transform(try transform())
        case .mask:
            guard let mask = AutoresizingMask(text: text) else {
                throw refusal("a mask is none, or the flexible parts out of LM+W+RM+TM+H+BM")
            }
            return .mask(mask)
        case .color: return .color(try color())
        case .font:
            guard text.first?.isLetter == true else { return .number(try number(in: 1...1000)) }
            return .choice(try choice("a text style", among: Font.TextStyle.allCases.map(\.rawValue)))
        case .optional(.text): return text.isEmpty ? .unset : .text(text)
        case .optional(let form): return text == "none" ? .unset : try value(as: form)
        }
    }

    func color() throws(Refusal) -> Color {
        if let color = Color(text: text) { return color }
        throw refusal("'\(text)' is neither #RRGGBB nor the name of a colour").suggesting(text, among: Color.names.keys)
    }

    private func size() throws(Refusal) -> Size {
        let lengths = try numbers("WxH", separator: "x")
        guard lengths.allSatisfy({ $0 >= 0 }) else { throw refusal("a width or height cannot be negative") }
        return Size(width: lengths[0], height: lengths[1])
    }

    private func transform() throws(Refusal) -> Transform {
        let name = text.prefix { $0.isLetter }
        let inner = Word(text.dropFirst(name.count).filter { $0 != "(" && $0 != ")" }, span: span)
        switch name {
        case "identity":
            return .identity
        case "rotate":
            let angle = try inner.number() * .pi / 180
            // Quarter turns come out exact.
            let (cosine, sine) = ((cos(angle) * 1e15).rounded() / 1e15 + 0, (sin(angle) * 1e15).rounded() / 1e15 + 0)
            return Transform(a: cosine, b: sine, c: 0 - sine, d: cosine)
        case "scale":
            let factors = inner.text.contains(",") ? try inner.numbers("X,Y") : [try inner.number()]
            return Transform(a: factors[0], d: factors[factors.count - 1])
        case "translate":
            let offset = try inner.point()
            return Transform(tx: offset.x, ty: offset.y)
        default:
            let parts = try numbers("A,B,C,D,TX,TY")
            return Transform(a: parts[0], b: parts[1], c: parts[2], d: parts[3], tx: parts[4], ty: parts[5])
        }
    }
}

extension PropertyForm {
    /// As help shows it.
    var usage: String {
        switch self {
        case .flag: "true|false"
        case .number(let range) where range == 0...1: "0...1"
        case .number, .count, .ratio: "N"
        case .priority: "PRIORITY"
        case .relation: "==|<=|>="
        case .text, .texts: "TEXT"
        case .choice(_, let cases, _, let shown): shown ?? cases.joined(separator: "|")
        case .point: "X,Y"
        case .size: "WxH"
        case .lengths: "WxH|_xH|Wx_|none"
        case .rect: "X,Y,W,H"
        case .insets: "N|TOP,LEFT,BOTTOM,RIGHT"
        case .directionalInsets: "N|TOP,LEADING,BOTTOM,TRAILING"
        case .transform: "identity|rotate(DEGREES)|scale(S)|translate(X,Y)|A,B,C,D,TX,TY"
        case .mask: "none|LM+W+RM+TM+H+BM"
        case .color: "NAME|#RRGGBB"
        case .font: "SIZE|STYLE"
        case .optional(let form): form.usage + "|none"
        }
    }
}
