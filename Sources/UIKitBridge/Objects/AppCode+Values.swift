import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// The model's geometry as Core Graphics' structures.
extension AppCode {
    func value(_ point: Point) throws -> SwiftValue { try numbers("CGPoint", point.x, point.y) }
    func value(_ size: Size) throws -> SwiftValue { try numbers("CGSize", size.width, size.height) }

    func value(_ rect: Rect) throws -> SwiftValue {
        try interpreter.makeStruct("CGRect", [value(rect.origin), value(rect.size)])
    }

    func value(_ insets: Insets, isDirectional: Bool = false) throws -> SwiftValue {
        let name = isDirectional ? "NSDirectionalEdgeInsets" : "UIEdgeInsets"
        return try numbers(name, insets.top, insets.left, insets.bottom, insets.right)
    }

    func value(_ matrix: Transform) throws -> SwiftValue {
        try numbers("CGAffineTransform", matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty)
    }

    func value(_ color: Color?) throws -> SwiftValue {
        try color.map { .object(try interpreter.makeInstance(of: "UIColor", host: $0)) } ?? .null
    }

    func value(_ font: Font) throws -> SwiftValue {
        .object(
            try interpreter.makeInstance(
                of: "UIFont", host: font.face == nil || font.weight != .regular ? finding(font) : font))
    }

    /// Those of the project whose code is open.
    var resources: ProjectResources? { project?.resources }

    func finding(_ font: Font) -> Font { font.name == nil ? font : resources?.finding(font) ?? font }

    func priority(_ number: Double) throws -> SwiftValue { try numbers("UILayoutPriority", number) }

    private func numbers(_ name: String, _ numbers: Double...) throws -> SwiftValue {
        try interpreter.makeStruct(name, numbers.map(SwiftValue.cgFloat))
    }
}

extension SwiftValue {
    /// A number that layout can take. Code says "as large as it likes" with huge ones, so those are cut to the limit.
    func length() throws -> Double {
        let number = try double()
        guard !number.isNaN else { throw CodeFault(.trap, "a length is not a number (NaN)") }
        return min(max(number, -Limit.magnitude), Limit.magnitude)
    }

    package func point() throws -> Point { Point(x: try field("x").length(), y: try field("y").length()) }
    package func size() throws -> Size {
        Size(width: try field("width").length(), height: try field("height").length())
    }
    package func rect() throws -> Rect { Rect(origin: try field("origin").point(), size: try field("size").size()) }

    /// Of either kind, with leading as left.
    package func insets() throws -> Insets {
        Insets(
            top: try field("top").length(), left: try (self["leading"] ?? field("left")).length(),
            bottom: try field("bottom").length(), right: try (self["trailing"] ?? field("right")).length())
    }

    package func transform() throws -> Transform {
        let parts = try ["a", "b", "c", "d", "tx", "ty"].map { try field($0).length() }
        return Transform(a: parts[0], b: parts[1], c: parts[2], d: parts[3], tx: parts[4], ty: parts[5])
    }

    /// The bits of an option set.
    func bits() throws -> Int { try field("rawValue").int() }

    func choice<Choice: RawRepresentable<String>>(_ type: Choice.Type = Choice.self) throws -> Choice {
        try require(caseName.flatMap(Choice.init), "one of UIKit's cases")
    }
}
