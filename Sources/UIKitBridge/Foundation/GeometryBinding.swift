import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// Transforms, and UIKit's structures of numbers.
struct GeometryBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.extend("CGAffineTransform") { members in
            members.function("func concatenating(_ other: CGAffineTransform) -> CGAffineTransform") {
                try code.value($0.receiver.transform().then($0[0].transform()))
            }
            members.function("func inverted() -> CGAffineTransform") {
                try $0.receiver.transform().inverted.map(code.value) ?? $0.receiver
            }
            members.function("func _apply(_ rect: CGRect) -> CGRect") {
                try code.value($0.receiver.transform().apply(to: $0[0].rect()))
            }
        }
    }

    private static let prelude = #"""
        extension CGPoint {
            func applying(_ t: CGAffineTransform) -> CGPoint { CGPoint(x: t.a * x + t.c * y + t.tx, y: t.b * x + t.d * y + t.ty) }
        }
        extension CGSize {
            func applying(_ t: CGAffineTransform) -> CGSize { CGSize(width: t.a * width + t.c * height, height: t.b * width + t.d * height) }
        }
        extension CGRect {
            func applying(_ t: CGAffineTransform) -> CGRect { t._apply(self) }
            func inset(by i: UIEdgeInsets) -> CGRect {
                CGRect(x: minX + i.left, y: minY + i.top, width: width - i.left - i.right, height: height - i.top - i.bottom)
            }
        }
        struct UIOffset: Hashable { var horizontal: CGFloat = 0; var vertical: CGFloat = 0; static let zero = UIOffset() }
        struct UIEdgeInsets: Hashable {
            var top: CGFloat = 0
            var left: CGFloat = 0
            var bottom: CGFloat = 0
            var right: CGFloat = 0
            static let zero = UIEdgeInsets()
        }
        struct NSDirectionalEdgeInsets: Hashable {
            var top: CGFloat = 0
            var leading: CGFloat = 0
            var bottom: CGFloat = 0
            var trailing: CGFloat = 0
            static let zero = NSDirectionalEdgeInsets()
        }
        struct CGAffineTransform: Hashable {
            var a: CGFloat = 1
            var b: CGFloat = 0
            var c: CGFloat = 0
            var d: CGFloat = 1
            var tx: CGFloat = 0
            var ty: CGFloat = 0
            static let identity = CGAffineTransform()
            var isIdentity: Bool { self == CGAffineTransform.identity }
            func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform { CGAffineTransform(scaleX: x, y: y).concatenating(self) }
            func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform { CGAffineTransform(translationX: x, y: y).concatenating(self) }
            func rotated(by angle: CGFloat) -> CGAffineTransform { CGAffineTransform(rotationAngle: angle).concatenating(self) }
        }
        extension CGAffineTransform {
            init(scaleX: CGFloat, y: CGFloat) { self.init(a: scaleX, d: y) }
            init(translationX: CGFloat, y: CGFloat) { self.init(tx: translationX, ty: y) }
            init(rotationAngle r: CGFloat) { self.init(a: cos(r), b: sin(r), c: -sin(r), d: cos(r)) }
        }
        """#
}
