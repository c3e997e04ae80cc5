import LayoutDiagnostics
import ProjectFiles
import UIModel

/// The screen widths, in whole points, at which a scene has no problem that it did not have on the canvas.
package struct WidthRange: Encodable, Sendable {
    package let scene: String
    package let name: String
    package let line: Int
    /// The narrowest and the widest that were tried.
    package let tried: [Int]
    /// Empty where it holds at none of the common widths.
    package let holds: [Int]

    package var isLimited: Bool { holds != tried }

    package var text: String {
        guard isLimited else { return "\(name) holds at every screen width from \(tried[0]) to \(tried[1])" }
        let range =
            holds.isEmpty
            ? "at no common screen width"
            : holds[0] == holds[1]
                ? "only at a screen width of \(holds[0])" : "at screen widths from \(holds[0]) to \(holds[1])"
        return "\(name) holds \(range), of \(tried[0]) to \(tried[1])"
    }
}

extension SceneCheck {
    private static let widestPhone = 440

    /// Searches outward by halving from a width that holds, and so takes the widths that hold to be one stretch.
    func widthRange(on screens: SupportedScreens, drawnAt drawnWidth: Double) throws -> WidthRange? {
        guard scene.spansScreen else { return nil }
        func symptoms(under condition: Condition) throws -> Set<Symptom.Key> {
            let stage = try scene.stage(condition)
            return Set(try stage.symptoms(under: rules).map(\.key))
        }
        let known = try symptoms(under: .canvas)
        func holds(at width: Int) throws -> Bool {
            // The height and the insets are those of the tallest device of the kind, so that only the width is on trial.
            var device = try Device.named(width > Self.widestPhone ? "ipad-pro-13" : "iphone-16-pro-max")
            device.size.width = Double(width)
            if width <= Self.widestPhone { (device.topInset, device.bottomInset, device.statusBarHeight) = (20, 0, 20) }
            return try symptoms(under: Condition(Environment(device: device))).isSubset(of: known)
        }
        let (least, most) = (screens.phone.isEmpty ? 744 : 320, screens.pad.isEmpty ? Self.widestPhone : 1376)
        let common = [Int(drawnWidth), 393, Self.widestPhone, 375, 320, 1024]
        let start = try common.filter((least...most).contains).first(where: holds)
        let ends = try [least, most].compactMap { limit -> Int? in
            guard var good = start else { return nil }
            if try holds(at: limit) { return limit }
            var bad = limit
            while abs(bad - good) > 1 {
                let middle = (good + bad) / 2
                if try holds(at: middle) { good = middle } else { bad = middle }
            }
            return good
        }
        return WidthRange(
            scene: scene.id, name: scene.name, line: scene.origin.line, tried: [least, most], holds: ends)
    }
}
