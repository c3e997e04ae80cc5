import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `UIFont`, its descriptors and its metrics.
struct FontBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.extend("UIFont", declareFont)
        interpreter.declareClass("UIFontDescriptor", inherits: ["NSObject"], declareDescriptor)
        interpreter.extend("UIFontMetrics") { members in
            members.function(
                """
                func scaledFont(for font: UIFont, maximumPointSize: CGFloat = 1000, \
                compatibleWith traits: UITraitCollection? = nil) -> UIFont
                """
            ) { call in
                var font = try font(call[0])
                if font.textStyle == nil { font.scalesLike = try style(call.receiver.field("_style")) }
                (font.maximumSize, font.madeFor) = (try call[1].length(), textSize(of: call[2]))
                return try code.value(font)
            }
            members.function(
                "func scaledValue(for value: CGFloat, compatibleWith traits: UITraitCollection? = nil) -> CGFloat"
            ) {
                let scaled = try style($0.receiver.field("_style")).scaled($0[0].length(), at: textSize(of: $0[1]))
                return .cgFloat(scaled.roundedToPixel(scale: model.environment.scale))
            }
        }
    }

    private func declareFont(_ members: HostMembers) {
        for name in ["systemFont", "monospacedDigitSystemFont", "italicSystemFont"] {
            members.function(
                "static func \(name)(ofSize size: CGFloat, weight: UIFont.Weight = .regular, width: Any? = nil) -> UIFont"
            ) {
                try code.value(Font(size: size($0[0]), weight: weight($0[1])))
            }
        }
        members.function("static func monospacedSystemFont(ofSize size: CGFloat, weight: UIFont.Weight) -> UIFont") {
            try code.value(Font(size: size($0[0]), weight: weight($0[1]), name: "Menlo"))
        }
        members.function(
            "static func preferredFont(forTextStyle style: UIFont.TextStyle, compatibleWith traits: UITraitCollection? = nil) -> UIFont"
        ) {
            try code.value(preferred($0))
        }
        members.function("init?(name: String, size: CGFloat)") { call in
            let name = try call[0].string()
            guard isInstalled(name, askedAt: call.place) else { return .null }
            call.instance?.host = code.finding(Font(size: try size(call[1]), name: name))
            return call.receiver
        }
        members.initializer("init(descriptor: UIFontDescriptor, size: CGFloat)") {
            $0.instance?.host = code.finding(try resized(font($0[0]), to: $0[1]))
        }
        members.function("func withSize(_ size: CGFloat) -> UIFont") {
            try code.value(resized(font($0.receiver), to: $0[0]))
        }
        members.property("var fontDescriptor: UIFontDescriptor") { try descriptor(font($0.receiver)) }
        let metrics: [(String, (ResolvedFont) -> Double)] = [
            ("pointSize", { $0.size }), ("lineHeight", { $0.lineHeight }), ("ascender", { $0.ascender }),
            ("descender", { -$0.descender }), ("leading", { $0.leading }),
            // San Francisco's, in ems.
            ("capHeight", { $0.size * 0.7046 }), ("xHeight", { $0.size * 0.5264 }),
        ]
        for (name, read) in metrics {
            members.property("var \(name): CGFloat") { .cgFloat(read(try resolved($0.receiver))) }
        }
        for name in ["fontName", "familyName"] {
            members.property("var \(name): String") { .string(try font($0.receiver).name ?? ".AppleSystemUIFont") }
        }
    }

    /// A font is there if iOS has it or the project has its family's file. Code that forces the answer knows of one
    /// that the checkout lacks.
    private func isInstalled(_ name: String, askedAt place: CodePlace) -> Bool {
        let family = name.prefix { $0 != "-" }.accessorSpelling
        return Font.isPartOfSystem(name)
            || place.source.bytes.dropFirst(place.bytes.upperBound).first == UInt8(ascii: "!")
            || code.project?.contents.fonts.contains { $0.hasPrefix(family) || family.hasPrefix($0) } == true
            || code.finding(Font(name: name)).face != nil
    }

    private func declareDescriptor(_ members: HostMembers) {
        members.swift(
            optionSet("SymbolicTraits", "traitItalic traitBold _ _ _ traitExpanded traitCondensed _ _ _ traitMonoSpace")
        )
        members.swift("enum AttributeName { case family, name, size, traits, featureSettings, face, textStyle }")
        members.swift("enum TraitKey { case weight, symbolic, width, slant }")
        members.function(
            """
            static func preferredFontDescriptor(withTextStyle style: UIFont.TextStyle, \
            compatibleWith traits: UITraitCollection? = nil) -> UIFontDescriptor
            """
        ) { try descriptor(preferred($0)) }
        members.initializer("init(name: String, size: CGFloat)") {
            $0.instance?.host = Font(size: try size($0[1]), name: try $0[0].string())
        }
        members.initializer("init(fontAttributes: [UIFontDescriptor.AttributeName: Any] = [:])") {
            $0.instance?.host = try adding($0[0], to: Font(size: 12))
        }
        members.function(
            "func addingAttributes(_ attributes: [UIFontDescriptor.AttributeName: Any]) -> UIFontDescriptor"
        ) {
            try descriptor(adding($0[0], to: font($0.receiver)))
        }
        members.function("func withSymbolicTraits(_ traits: UIFontDescriptor.SymbolicTraits) -> UIFontDescriptor?") {
            call in
            var font = try font(call.receiver)
            // Observed: a text style's bold is semibold.
            if try call[0].bits() & 2 != 0 { font.weight = font.textStyle == nil ? .bold : .semibold }
            return try descriptor(font)
        }
        members.function("func withSize(_ size: CGFloat) -> UIFontDescriptor") {
            try descriptor(resized(font($0.receiver), to: $0[0]))
        }
        members.swift("func withDesign(_ design: Any) -> UIFontDescriptor? { self }")
        members.swift("var symbolicTraits: UIFontDescriptor.SymbolicTraits { [] }")
        members.property("var pointSize: CGFloat") { .cgFloat(try resolved($0.receiver).size) }
    }

    private func adding(_ attributes: SwiftValue, to font: Font) throws -> Font {
        var font = font
        for (key, value) in attributes.asPairs ?? [] {
            switch key.caseName {
            case "family", "name": font.name = value.asString.flatMap { $0.hasPrefix(".") ? nil : $0 }
            case "size": font = try resized(font, to: value)
            case "traits":
                if let given = value.asPairs?.first(where: { $0.key.caseName == "weight" }) {
                    font.weight = try weight(given.value)
                }
            default: break
            }
        }
        return font
    }

    private func font(_ value: SwiftValue) throws -> Font { try value.require(value.host(), "a font") }
    private func size(_ value: SwiftValue) throws -> Double { min(max(try value.length(), 0), 10_000) }

    private func resolved(_ value: SwiftValue) throws -> ResolvedFont {
        ResolvedFont(try font(value), textSize: model.environment.textSize)
    }

    private func descriptor(_ font: Font) throws -> SwiftValue {
        .object(try interpreter.makeInstance(of: "UIFontDescriptor", host: font))
    }

    private func preferred(_ call: HostCall) throws -> Font {
        var font = Font(textStyle: try style(call[0]))
        font.madeFor = textSize(of: call[1])
        return font
    }

    /// A size of 0 keeps the font's own (documented).
    private func resized(_ font: Font, to value: SwiftValue) throws -> Font {
        let (old, size) = (ResolvedFont(font, textSize: model.environment.textSize), try size(value))
        return size == 0 || size == old.size ? font : Font(size: size, weight: old.weight, name: font.name)
    }

    private func style(_ value: SwiftValue) throws -> Font.TextStyle {
        Font.TextStyle(rawValue: try value.field("rawValue").string()) ?? .largeTitle
    }

    private func textSize(of traits: SwiftValue) -> TextSize {
        traits["preferredContentSizeCategory"].flatMap(EnvironmentBinding.textSize) ?? model.environment.textSize
    }

    private func weight(_ value: SwiftValue) throws -> Font.Weight {
        let number = try (value["rawValue"] ?? value).double()
        return zip(Font.Weight.allCases, Self.weights).min { abs($0.1 - number) < abs($1.1 - number) }?.0 ?? .regular
    }

    private static let weights = [-0.8, -0.6, -0.4, 0, 0.23, 0.3, 0.4, 0.56, 0.62]

    private static var prelude: String {
        let weights = zip(Font.Weight.allCases, weights).map { "static let \($0) = Weight(\($1))" }
        let styles = (Font.TextStyle.allCases.map(\.rawValue) + ["extraLargeTitle", "extraLargeTitle2"])
            .map { "static let \($0) = TextStyle(rawValue: \"\($0)\")" }
        return """
            class UIFont: NSObject {
                struct Weight: Hashable, RawRepresentable {
                    let rawValue: CGFloat
                    init(_ rawValue: CGFloat) { self.rawValue = rawValue }
                    init(rawValue: CGFloat) { self.rawValue = rawValue }
                    \(weights.joined(separator: "\n"))
                }
                struct TextStyle: Hashable, RawRepresentable {
                    let rawValue: String
                    \(styles.joined(separator: "\n"))
                }
                static let systemFontSize: CGFloat = 14
                static let smallSystemFontSize: CGFloat = 12
                static let labelFontSize: CGFloat = 17
                static let buttonFontSize: CGFloat = 18
                static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .semibold) }
            }
            class UIFontMetrics: NSObject {
                let _style: UIFont.TextStyle
                static let `default` = UIFontMetrics(forTextStyle: .body)
                init(forTextStyle style: UIFont.TextStyle) { _style = style }
            }
            """
    }
}
