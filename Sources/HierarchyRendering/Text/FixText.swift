import LayoutDiagnostics
import UIModel

extension Fix {
    /// The commands that make the change at the prompt.
    package var commands: [String] {
        remedies.map { remedy in
            switch remedy {
            case .set(let view, let setting): "view set \(name(of: Object.view(view))) \(setting.text)"
            case .adjust(let id, let setting): "constraint set \(name(of: .constraint(id))) \(setting.text)"
            case .deactivate(let id): "constraint deactivate \(name(of: .constraint(id)))"
            case .add(let equation): "constraint add \(text(of: equation))"
            case .bringToFront(let view): "view front \(name(of: Object.view(view)))"
            case .lift(let view, let sibling, let frame):
                "view add \(name(of: Object.view(view))) --above \(name(of: Object.view(sibling))) --frame \(frame.text)"
            case .hideKeyboard: "device set --no-keyboard"
            }
        }
    }
}

extension PropertySetting {
    /// `spacing=8`, as commands take it.
    package var text: String { "\(property.name)=\(value.text)" }
}

extension PropertyValue {
    fileprivate var text: String {
        switch self {
        case .unset: "none"
        case .flag(let flag): String(flag)
        case .number(let number): number.text(decimals: 6)
        case .count(let count): String(count)
        case .text(let text), .choice(let text): text.quotedForCommand
        case .texts(let texts): texts.joined(separator: ",").quotedForCommand
        case .point(let point): point.text
        case .size(let size): size.text
        case .lengths(let lengths): "\(lengths.horizontal?.text ?? "_")x\(lengths.vertical?.text ?? "_")"
        case .rect(let rect): rect.text
        case .insets(let insets), .directionalInsets(let insets): insets.text
        case .transform(let t): [t.a, t.b, t.c, t.d, t.tx, t.ty].map { $0.text(decimals: 6) }.joined(separator: ",")
        case .mask(let mask): mask.isEmpty ? "none" : mask.text
        case .color(let color): color.hexWithAlpha
        case .font(let font): font.textStyle?.rawValue ?? font.size.text
        }
    }
}

extension [Fix] {
    /// A fix of several commands has one to a line, so that each can be copied.
    package var lines: [String] {
        let rows = flatMap { fix in
            fix.commands.enumerated().map {
                ["\($0 == 0 ? "fix" : "and"): \($1)", $0 == fix.commands.count - 1 ? " \(fix.effect)" : ""]
            }
        }
        return alignedColumns(rows, indent: "  ")
    }
}
