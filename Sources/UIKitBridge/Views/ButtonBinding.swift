import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `UIButton` and its configurations.
struct ButtonBinding: Binding {
    unowned let code: AppCode

    static let labelClass = "UIButtonLabel"

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.extend("UIButton") { members in
            members.property("var currentTitle: String?") {
                .optional(model[try view($0)].content.text.map(SwiftValue.string))
            }
            members.method("func _showTitle(_ title: Any?)") {
                try AttributedTextBinding(code: code).show($0[0], in: view($0))
            }
            members.method("func _showImage(_ image: UIImage?, _ symbols: Any?)") {
                try ImageBinding(code: code).show($0[0], in: view($0), configuration: $0[1])
            }
            members.method("func _showBackground(_ image: UIImage?)") { call in
                try restyle(call) { $0.backgroundImageSize = call[0].host(ImageFacts.self)?.size }
            }
            members.method("func _setType(_ type: UIButton.ButtonType)") { call in
                let kinds: [String?: ButtonStyle.Kind] = ["custom": .custom, "system": .system, "close": .close]
                try restyle(call) { $0.kind = kinds[call[0].caseName] ?? .glyph }
            }
            members.method("func _setInsets(_ insets: UIEdgeInsets)") { call in
                let insets = try call[0].insets()
                try restyle(call) { if $0.kind != .configured { $0.contentInsets = insets == .zero ? nil : insets } }
            }
            members.method("func _configure(_ configuration: UIButton.Configuration, _ font: UIFont?)", configure)
            members.method("func setTitleColor(_ color: UIColor?, for state: UIControl.State)") { call in
                if (try? call[1].bits()) == 0 { try update(call) { $0.appearance.textColor = call[0].host() } }
            }
            members.function("func _addPart(_ isLabel: Bool) -> UIView") {
                try addPart(isLabel: $0[0].bool(), to: view($0))
            }
        }
    }

    private func restyle(_ call: HostCall, _ change: (inout ButtonStyle) throws -> Void) throws {
        try update(call) { view in
            var style = view.buttonStyle
            try change(&style)
            view.content.style = .button(style)
        }
    }

    private func configure(_ call: HostCall) throws {
        let (id, configuration) = (try view(call), call[0])
        let subtitle = code.text(configuration["subtitle"] ?? .null, for: id)
        try restyle(call) { style in
            (style.kind, style.subtitle) = (.configured, subtitle)
            style.contentInsets = try configuration.field("contentInsets").insets()
            style.imagePadding = try configuration.field("imagePadding").length()
            style.imageAxis = try configuration.field("imagePlacement").bits() & 5 != 0 ? .vertical : .horizontal
        }
        try update(call) { view in
            (view.content.font, view.content.adjustsFont) = (call[1].host(), true)
            guard let fill = configuration["_fill"]?.host(Color.self) else { return }
            view.appearance.backgroundColor = configuration["baseBackgroundColor"]?.host() ?? fill
            view.appearance.textColor = configuration["baseForegroundColor"]?.host() ?? Color(text: "white")
        }
    }

    /// The button draws its own title and image. These views are there for code to set and to constrain to.
    private func addPart(isLabel: Bool, to button: ViewID) throws -> SwiftValue {
        var part = View(private: isLabel ? Self.labelClass : "_UIButtonImageView", kind: isLabel ? .label : .imageView)
        part.identity.origin = model[button].identity.origin
        return try code.raising {
            let id = try model.makeView(part)
            try runtime.views.addSubview(id, to: button, at: 0)
            return try code.value(for: id)
        }
    }

    /// Gives a button's label its true place, which matters only once code constrains something to it.
    func placeIfTitle(_ label: ViewID) throws {
        guard model[label].className == Self.labelClass, model[label].placement == .fill,
            let button = model.superview(of: label)
        else { return }
        model.update(label) {
            $0.placement = .constraints
            $0.code.callbacks = LayoutCallbacks()
        }
        try interpreter.callMethod("_constrainTitle", on: code.value(for: button))
    }

    private static let prelude = """
        struct NSDirectionalRectEdge: OptionSet, Hashable {
            let rawValue: UInt
            static let top = Self(rawValue: 1), leading = Self(rawValue: 2), bottom = Self(rawValue: 4), trailing = Self(rawValue: 8)
            static let all = Self(rawValue: 15)
        }
        struct UIBackgroundConfiguration {
            var backgroundColor: UIColor?, strokeColor: UIColor?, image: UIImage?, customView: UIView?, visualEffect: Any?
            var cornerRadius: CGFloat = 0, strokeWidth: CGFloat = 0, backgroundColorTransformer: Any?
            var backgroundInsets = NSDirectionalEdgeInsets.zero
            static func clear() -> Self { Self() }
            static func listPlainCell() -> Self { Self() }
            static func listGroupedCell() -> Self { Self() }
        }
        struct UIConfigurationTextAttributesTransformer {
            let transform: (AttributeContainer) -> AttributeContainer
            init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) { self.transform = transform }
        }
        class UIButton: UIControl {
            enum ButtonType: Int {
                case custom, system, detailDisclosure, infoLight, infoDark, contactAdd, close = 7
                static let roundedRect = ButtonType.system
            }
            struct Configuration {
                enum Size { case mini, small, medium, large }
                enum CornerStyle { case fixed, dynamic, small, medium, large, capsule }
                var _fill: UIColor?
                var title: String?, subtitle: String?, attributedTitle: AttributedString?, attributedSubtitle: AttributedString?
                var image: UIImage?, preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
                var baseForegroundColor: UIColor?, baseBackgroundColor: UIColor?, imageColorTransformer: Any?
                var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
                var subtitleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
                var background = UIBackgroundConfiguration()
                var contentInsets = NSDirectionalEdgeInsets(top: 7, leading: 12, bottom: 7, trailing: 12)
                var imagePadding: CGFloat = 0, titlePadding: CGFloat = 1, imagePlacement = NSDirectionalRectEdge.leading
                var cornerStyle = CornerStyle.dynamic, titleAlignment: Any?, titleLineBreakMode = NSLineBreakMode.byWordWrapping
                var showsActivityIndicator = false
                var buttonSize = Size.medium {
                    didSet {
                        let (down, across): (CGFloat, CGFloat) = buttonSize == .large ? (15, 20) : buttonSize == .medium ? (7, 12) : (5, 10)
                        contentInsets = NSDirectionalEdgeInsets(top: down, leading: across, bottom: down, trailing: across)
                    }
                }
                var _font: UIFont? {
                    let isSmall = buttonSize == .mini || buttonSize == .small
                    return titleTextAttributesTransformer?.transform(AttributeContainer()).font
                        ?? (isSmall ? UIFont.preferredFont(forTextStyle: .subheadline) : nil)
                }
                static func plain() -> Self { Self() }
                static func borderless() -> Self { Self() }
                static func gray() -> Self { Self() }
                static func tinted() -> Self { Self() }
                static func bordered() -> Self { Self() }
                static func borderedTinted() -> Self { Self() }
                static func filled() -> Self { Self(_fill: UIColor.systemBlue) }
                static func borderedProminent() -> Self { filled() }
                func updated(for button: UIButton) -> Self { self }
            }
            lazy var titleLabel: UILabel? = _addPart(true) as? UILabel
            lazy var imageView: UIImageView? = _addPart(false) as? UIImageView
            lazy var _titles: [UInt: Any] = [:]
            lazy var _images: [UInt: UIImage] = [:]
            var titleEdgeInsets = UIEdgeInsets.zero { didSet { _moveTitle() } }
            var _titleCenter: [NSLayoutConstraint] = []
            lazy var imageEdgeInsets = UIEdgeInsets.zero
            lazy var buttonType = ButtonType.custom
            var _symbols: UIImage.SymbolConfiguration?
            var contentEdgeInsets = UIEdgeInsets.zero { didSet { _setInsets(contentEdgeInsets) } }
            var configuration: Configuration? { didSet { _refresh() } }
            var configurationUpdateHandler: ((UIButton) -> Void)? { didSet { setNeedsUpdateConfiguration() } }
            override var isSelected: Bool { didSet { _refresh() } }
            override var isEnabled: Bool { didSet { _refresh() } }
            var currentImage: UIImage? { image(for: state) }
            var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }
            convenience init(type: ButtonType) {
                self.init(frame: CGRect.zero)
                buttonType = type
                _setType(type)
            }
            convenience init(type: ButtonType = .system, primaryAction: UIAction?) {
                self.init(type: type)
                _take(primaryAction)
            }
            convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
                self.init(type: .system)
                self.configuration = configuration
                _take(primaryAction)
                _refresh()
            }
            static func systemButton(with image: UIImage, target: Any?, action: Selector?) -> UIButton {
                let button = UIButton(type: .system)
                button.setImage(image, for: .normal)
                if let action { button.addTarget(target, action: action, for: .primaryActionTriggered) }
                return button
            }
            func _take(_ action: UIAction?) {
                guard let action else { return }
                addAction(action, for: .primaryActionTriggered)
                if action.title != "" { setTitle(action.title, for: .normal) }
                if let image = action.image { setImage(image, for: .normal) }
            }
            func setTitle(_ title: String?, for state: UIControl.State) { _keep(title, state); _refresh(true) }
            func setAttributedTitle(_ title: NSAttributedString?, for state: UIControl.State) { _keep(title, state); _refresh(true) }
            func _keep(_ title: Any?, _ state: UIControl.State) { _titles[state.rawValue] = title }
            func _title(_ state: UIControl.State) -> Any? { _titles[state.rawValue] ?? _titles[0] }
            func title(for state: UIControl.State) -> String? { _titles.isEmpty ? currentTitle : _title(state) as? String }
            func attributedTitle(for state: UIControl.State) -> NSAttributedString? { _title(state) as? NSAttributedString }
            func image(for state: UIControl.State) -> UIImage? { _images[state.rawValue] ?? _images[0] }
            func setImage(_ image: UIImage?, for state: UIControl.State) {
                _images[state.rawValue] = image
                _showImage(currentImage ?? configuration?.image, _symbols)
            }
            func setPreferredSymbolConfiguration(_ symbols: UIImage.SymbolConfiguration?, forImageIn state: UIControl.State) {
                _symbols = symbols
                _refresh()
            }
            func setBackgroundImage(_ image: UIImage?, for state: UIControl.State) { if state.rawValue == 0 { _showBackground(image) } }
            func setNeedsUpdateConfiguration() { DispatchQueue.main.async { self.updateConfiguration(); self.configurationUpdateHandler?(self) } }
            func updateConfiguration() {}
            func _constrainTitle() {
                _titleCenter = [
                    titleLabel!.centerXAnchor.constraint(equalTo: centerXAnchor),
                    titleLabel!.centerYAnchor.constraint(equalTo: centerYAnchor),
                ]
                NSLayoutConstraint.activate(_titleCenter)
                _moveTitle()
            }
            func _moveTitle() {
                guard !_titleCenter.isEmpty else { return }
                let (own, all) = (titleEdgeInsets, contentEdgeInsets)
                _titleCenter[0].constant = (own.left - own.right + all.left - all.right + (currentImage?.size.width ?? 0)) / 2
                _titleCenter[1].constant = (own.top - own.bottom + all.top - all.bottom) / 2
            }
            func _refresh(_ hasNewTitle: Bool = false) {
                if let configuration {
                    _configure(configuration, configuration._font)
                    _showTitle(_title(state) ?? configuration.attributedTitle?._text ?? configuration.title)
                    _showImage(currentImage ?? configuration.image, configuration.preferredSymbolConfigurationForImage ?? _symbols)
                    return
                }
                if hasNewTitle || !_titles.isEmpty { _showTitle(_title(state)) }
                if !_images.isEmpty { _showImage(currentImage, _symbols) }
                _moveTitle()
            }
        }
        """
}
