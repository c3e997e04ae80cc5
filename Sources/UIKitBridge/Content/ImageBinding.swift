import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// What layout knows of a `UIImage`.
struct ImageFacts: Hashable {
    var name: String?
    var width = 0.0
    var height = 0.0
    /// For an SF Symbol, the height that it is aligned by.
    var symbolHeight: Double?
    /// Whether the size is a guess, since the image's file was not found.
    var isAssumed = false
    var isTemplate = false

    var size: Size { Size(width: width, height: height) }
}

/// `UIImage` and `UIImageView`.
struct ImageBinding: Binding {
    unowned let code: AppCode

    /// The side of an image that cannot be found: that of most icons.
    private static let assumedSide = 24.0

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.extend("UIImage") { members in
            members.initializer("init()") { $0.instance?.host = ImageFacts() }
            for rest in [
                "", ", in bundle: Any?, compatibleWith traits: Any?", ", in bundle: Any?, with configuration: Any?",
            ] {
                members.initializer("init?(named name: String\(rest))") {
                    $0.instance?.host = facts(named: $0[0].orGuess.asString)
                }
            }
            members.initializer("init(imageLiteralResourceName name: String)") {
                $0.instance?.host = facts(named: $0[0].asString)
            }
            members.initializer("init(resource: ImageResource)") {
                $0.instance?.host = $0[0].host(ImageFacts.self) ?? facts(named: nil)
            }
            members.initializer(
                "init?(systemName name: String, withConfiguration configuration: UIImage.SymbolConfiguration? = nil)"
            ) {
                $0.instance?.host = symbol($0[0].asString ?? "", $0[1])
            }
            members.initializer("init(_size size: CGSize)") {
                let size = try $0[0].size()
                $0.instance?.host = ImageFacts(width: max(size.width, 0), height: max(size.height, 0))
            }
            members.property("var size: CGSize") { try code.value($0.host(ImageFacts.self).size) }
            members.function("func withRenderingMode(_ mode: UIImage.RenderingMode) -> UIImage") { call in
                guard var facts = call.receiver.host(ImageFacts.self) else { return call.receiver }
                facts.isTemplate = call[0].caseName == "alwaysTemplate"
                return try value(facts)
            }
            for name in ["withConfiguration", "applyingSymbolConfiguration"] {
                members.function("func \(name)(_ configuration: UIImage.SymbolConfiguration) -> UIImage") {
                    try value(configured($0.host(), by: $0[0]))
                }
            }
        }
        interpreter.extend("UIImageView") { members in
            members.property("var image: UIImage?") { call in
                let content = model[try view(call)].content
                let drawn = content.imageSize.map {
                    ImageFacts(name: content.imageName, width: $0.width, height: $0.height)
                }
                return try code[extra: "image", of: call.receiver] ?? drawn.map(value) ?? .null
            } set: { call, image in
                code[extra: "image", of: call.receiver] = image
                try show(image, in: view(call), configuration: call.receiver["preferredSymbolConfiguration"] ?? .null)
            }
        }
    }

    func image(named name: String?) throws -> SwiftValue { try value(facts(named: name)) }

    func show(_ image: SwiftValue, in view: ViewID, configuration: SwiftValue = .null) throws {
        let assumed = ImageFacts(width: Self.assumedSide, height: Self.assumedSide, isAssumed: true)
        let facts = image.isNil ? nil : configured(image.host() ?? assumed, by: configuration)
        model.update(view) {
            ($0.content.imageName, $0.content.imageSize) = (facts?.name, facts?.size)
            ($0.content.symbolHeight, $0.appearance.tintsImage) = (facts?.symbolHeight, facts?.isTemplate == true)
        }
        guard facts?.isAssumed == true else { return }
        code.doubt(view, "shows an image whose size is unknown, and taken as 24x24", isContent: true)
    }

    private func value(_ facts: ImageFacts) throws -> SwiftValue {
        .object(try interpreter.makeInstance(of: "UIImage", host: facts))
    }

    /// A name that is not in the project may be in a package, so it does not give nil.
    private func facts(named name: String?) -> ImageFacts {
        if let size = name.flatMap({ code.project?.contents.assets.image(named: $0)?.size }) {
            return ImageFacts(name: name, width: size.width, height: size.height)
        }
        if let name, let place = interpreter.callStack.first?.place {
            interpreter.record(.standIn, "the image \"\(name)\"", at: place)
        }
        return ImageFacts(name: name, width: Self.assumedSide, height: Self.assumedSide, isAssumed: true)
    }

    private func configured(_ facts: ImageFacts, by configuration: SwiftValue) -> ImageFacts {
        facts.symbolHeight == nil || configuration.isNil ? facts : symbol(facts.name ?? "", configuration)
    }

    private func symbol(_ name: String, _ configuration: SwiftValue) -> ImageFacts {
        let points = (try? configuration["_pointSize"]?.length()) ?? 17
        let symbol = SymbolSize(name, thumbnail: nil, pointSize: points, scale: configuration["_scale"]?.caseName)
        return ImageFacts(
            name: name, width: symbol.size.width, height: symbol.size.height, symbolHeight: symbol.alignmentHeight)
    }

    private static let prelude = #"""
        class UIImage: NSObject {
            enum RenderingMode: Int { case automatic, alwaysOriginal, alwaysTemplate }
            enum SymbolScale: Int { case `default` = -1, unspecified, small, medium, large }
            enum SymbolWeight: Int { case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black }
            typealias Configuration = SymbolConfiguration
            class SymbolConfiguration: NSObject {
                var _pointSize: CGFloat?
                var _scale: SymbolScale?
                static let unspecified = SymbolConfiguration()
                init(pointSize: CGFloat? = nil, weight: SymbolWeight = .regular, scale: SymbolScale? = nil) {
                    _pointSize = pointSize
                    _scale = scale
                }
                convenience init(font: UIFont, scale: SymbolScale? = nil) { self.init(pointSize: font.pointSize, scale: scale) }
                convenience init(textStyle: UIFont.TextStyle, scale: SymbolScale? = nil) {
                    self.init(font: UIFont.preferredFont(forTextStyle: textStyle), scale: scale)
                }
                convenience init(paletteColors: [UIColor]) { self.init() }
                convenience init(hierarchicalColor: UIColor) { self.init() }
                func applying(_ other: SymbolConfiguration) -> SymbolConfiguration {
                    SymbolConfiguration(pointSize: other._pointSize ?? _pointSize, scale: other._scale ?? _scale)
                }
            }
            var scale: CGFloat { UIScreen.main.scale }
            func withTintColor(_ color: UIColor, renderingMode: RenderingMode = .automatic) -> UIImage { self }
            func resizableImage(withCapInsets insets: UIEdgeInsets, resizingMode: Any? = nil) -> UIImage { self }
            func stretchableImage(withLeftCapWidth width: Int, topCapHeight: Int) -> UIImage { self }
            func imageFlippedForRightToLeftLayoutDirection() -> UIImage { self }
            func withHorizontallyFlippedOrientation() -> UIImage { self }
        }
        typealias ImageResource = UIImage
        class UIGraphicsImageRenderer: NSObject {
            let _size: CGSize
            init(size: CGSize, format: Any? = nil) { _size = size }
            init(bounds: CGRect, format: Any? = nil) { _size = bounds.size }
            func image(actions: (Any) -> Void) -> UIImage { UIImage(_size: _size) }
        }
        var _imageContexts: [CGSize] = []
        func UIGraphicsBeginImageContext(_ size: CGSize) { _imageContexts.append(size) }
        func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) { _imageContexts.append(size) }
        func UIGraphicsGetCurrentContext() -> CGContext? { CGContext() }
        func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? { _imageContexts.last.map { UIImage(_size: $0) } }
        func UIGraphicsEndImageContext() { _ = _imageContexts.popLast() }
        class UIImageView: UIView {
            var preferredSymbolConfiguration: UIImage.SymbolConfiguration? { didSet { let shown = image; image = shown } }
            override init(frame: CGRect) { super.init(frame: frame) }
            init(image: UIImage?, highlightedImage: UIImage? = nil) {
                super.init(frame: .zero)
                self.image = image
                frame.size = _contentSize(0) ?? .zero
            }
            func startAnimating() {}
            func stopAnimating() {}
        }
        """#
}
