import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `UILabel`, `UITextField`, `UITextView` and `UISearchBar`.
struct TextBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.extend("UILabel", declareLabel)
        interpreter.extend("UITextField") { members in
            declareText(members, "text placeholder font textColor textAlignment")
            field("var borderStyle: UITextField.BorderStyle", in: members) { view in
                if case .textField(let border) = view.content.style {
                    .implicit(border.rawValue)
                } else {
                    .implicit("roundedRect")
                }
            } set: {
                $0.content.style = .textField(try $1.choice())
            }
            members.method("func _setPlaceholder(_ text: NSAttributedString?)") { call in
                let text = code.text(call[0]["string"] ?? call[0], for: try view(call))
                try update(call) { $0.content.placeholder = text }
            }
        }
        interpreter.extend("UITextView") { members in
            declareText(members, "font textColor textAlignment isEditable")
            members.property("var text: String!") {
                .string(model[try view($0)].content.text ?? "")
            } set: { call, value in
                let text = code.text(value, for: try view(call))
                try update(call) { $0.content.text = text }
            }
            members.method("func _setInsets(_ insets: UIEdgeInsets, _ padding: CGFloat, _ scrolls: Bool)") { call in
                let padding = try call[1].length()
                let insets = try call[0].insets() + Insets(left: padding, right: padding)
                try update(call) { $0.content.style = .textView(insets, scrolls: try call[2].bool()) }
            }
        }
        interpreter.extend("UISearchBar") { PropertyTable(code: code).bindView("text placeholder", in: $0) }
    }

    /// A button keeps its title's text and font itself, and its label only passes them on.
    private func holder(_ view: ViewID) -> ViewID {
        model[view].className == ButtonBinding.labelClass ? model.superview(of: view) ?? view : view
    }

    private func change(_ call: HostCall, _ change: (inout Content) throws -> Void) throws {
        try model.update(holder(view(call))) { try change(&$0.content) }
    }

    private func declareText(_ members: HostMembers, _ names: String) {
        PropertyTable(code: code).bindView(names, in: members, holder: holder)
        members.property("var adjustsFontForContentSizeCategory: Bool") {
            .bool(model[holder(try view($0))].content.adjustsFont)
        } set: { call, value in
            try change(call) { $0.adjustsFont = try value.bool() }
        }
        members.property("var attributedText: NSAttributedString?") { call in
            guard let text = model[holder(try view(call))].content.text else { return .null }
            if let kept = code[extra: "attributedText", of: call.receiver], kept["string"]?.asString == text {
                return kept
            }
            return try interpreter.type(named: "NSAttributedString").map {
                try interpreter.construct($0, [("string", .string(text))])
            } ?? .null
        } set: { call, text in
            code[extra: "attributedText", of: call.receiver] = text
            try AttributedTextBinding(code: code).show(text, in: holder(view(call)))
        }
    }

    private func declareLabel(_ members: HostMembers) {
        declareText(members, "text font textColor textAlignment numberOfLines preferredMaxLayoutWidth")
        members.method("func _setFitting(_ wrapsCharacters: Bool, _ leastScale: CGFloat)") { call in
            try change(call) {
                ($0.wrapsCharacters, $0.minimumScaleFactor) = (try call[0].bool(), min(max(try call[1].length(), 0), 1))
            }
        }
    }

    private static let prelude = #"""
        class UILabel: UIView {
            var lineBreakMode = NSLineBreakMode.byTruncatingTail { didSet { _fit() } }
            var adjustsFontSizeToFitWidth = false { didSet { _fit() } }
            var minimumScaleFactor: CGFloat = 0 { didSet { _fit() } }
            lazy var isEnabled = true
            lazy var isHighlighted = false
            func _fit() { _setFitting(lineBreakMode == .byCharWrapping, adjustsFontSizeToFitWidth ? minimumScaleFactor : 1) }
            func textRect(forBounds bounds: CGRect, limitedToNumberOfLines lines: Int) -> CGRect {
                CGRect(origin: bounds.origin, size: _contentSize(bounds.width) ?? CGSize.zero)
            }
            func drawText(in rect: CGRect) {}
            override func sizeThatFits(_ size: CGSize) -> CGSize {
                let room = CGRect(x: 0, y: 0, width: size.width > 0 ? size.width : 1e6, height: 1e6)
                return textRect(forBounds: room, limitedToNumberOfLines: numberOfLines).size
            }
            override var intrinsicContentSize: CGSize {
                let room = CGRect(x: 0.0, y: 0.0, width: 1e6, height: 1e6)
                return textRect(forBounds: room, limitedToNumberOfLines: numberOfLines).size
            }
        }
        class UITextField: UIControl {
            enum BorderStyle: Int { case none, line, bezel, roundedRect }
            enum ViewMode: Int { case never, whileEditing, unlessEditing, always }
            var attributedPlaceholder: NSAttributedString? { didSet { _setPlaceholder(attributedPlaceholder) } }
            var delegate: UITextFieldDelegate?
            var leftView: UIView?
            var rightView: UIView?
            lazy var isSecureTextEntry = false
            lazy var defaultTextAttributes: [NSAttributedString.Key: Any] = [:]
            var isEditing: Bool { isFirstResponder }
            var hasText: Bool { text?.isEmpty == false }
            func textRect(forBounds bounds: CGRect) -> CGRect { bounds }
            func editingRect(forBounds bounds: CGRect) -> CGRect { bounds }
            func placeholderRect(forBounds bounds: CGRect) -> CGRect { bounds }
        }
        class UISearchTextField: UITextField {}
        class NSTextContainer: NSObject {
            var _view: UITextView?
            var lineFragmentPadding: CGFloat = 5 { didSet { _view?._inset() } }
        }
        class UITextView: UIScrollView {
            lazy var textContainer: NSTextContainer = {
                let container = NSTextContainer()
                container._view = self
                return container
            }()
            var textContainerInset = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0) { didSet { _inset() } }
            override var isScrollEnabled: Bool { didSet { _inset() } }
            lazy var isSelectable = true
            var hasText: Bool { !text.isEmpty }
            init(frame: CGRect, textContainer: NSTextContainer?) { super.init(frame: frame) }
            convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }
            func _inset() { _setInsets(textContainerInset, textContainer.lineFragmentPadding, isScrollEnabled) }
        }
        class UISearchBar: UIView {
            lazy var searchTextField = UISearchTextField()
            func setShowsCancelButton(_ shows: Bool, animated: Bool) {}
        }
        protocol UITextFieldDelegate {}
        protocol UITextViewDelegate: UIScrollViewDelegate {}
        protocol UISearchBarDelegate {}
        """#
}
