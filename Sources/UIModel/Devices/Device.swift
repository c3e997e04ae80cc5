import ProjectFiles

package enum SizeClass: String, Sendable {
    case compact, regular
}

/// A screen and its insets under iOS 18.
package struct Device: Equatable, Sendable {
    package enum Idiom: Sendable {
        case phone, pad
    }

    /// The names that `device set` takes. The first is the one printed.
    package var names: [String]
    package var idiom: Idiom
    /// In portrait.
    package var size: Size
    package var scale: Double
    /// The safe area's top inset in portrait, and each side's in landscape where there is a home indicator.
    package var topInset: Double
    /// 0 where there is a home button.
    package var bottomInset: Double
    package var statusBarHeight: Double

    /// The oldest of the versions of iOS that uidb models which it runs.
    package var firstRelease: UInt8 = 18

    package var name: String { names.first ?? "" }

    package static let iPhone16 = phone(
        ["iphone-16", "iphone-15", "iphone-15-pro", "iphone-14-pro"], 393, 852, 3, top: 59)

    /// Narrowest first within each idiom.
    package static let all: [Device] = [
        phone(["iphone-se-1"], 320, 568, 2, top: 20),
        phone(["iphone-se-3", "iphone-se-2", "iphone-8"], 375, 667, 2, top: 20),
        phone(["iphone-x", "iphone-xs", "iphone-11-pro"], 375, 812, 3, top: 44),
        phone(["iphone-13-mini", "iphone-12-mini"], 375, 812, 3, top: 50),
        phone(
            ["iphone-14", "iphone-13", "iphone-13-pro", "iphone-12", "iphone-12-pro", "iphone-16e", "iphone-17e"], 390,
            844, 3, top: 47),
        iPhone16,
        phone(["iphone-16-pro", "iphone-17", "iphone-17-pro"], 402, 874, 3, top: 62),
        phone(["iphone-8-plus"], 414, 736, 3, top: 20),
        phone(["iphone-11", "iphone-xr"], 414, 896, 2, top: 48),
        phone(["iphone-11-pro-max", "iphone-xs-max"], 414, 896, 3, top: 44),
        phone(["iphone-air"], 420, 912, 3, top: 68),
        phone(["iphone-13-pro-max", "iphone-12-pro-max", "iphone-14-plus"], 428, 926, 3, top: 47),
        phone(["iphone-15-pro-max", "iphone-14-pro-max", "iphone-15-plus", "iphone-16-plus"], 430, 932, 3, top: 59),
        phone(["iphone-16-pro-max", "iphone-17-pro-max"], 440, 956, 3, top: 62),
        pad(["ipad-mini", "ipad-mini-6", "ipad-mini-7"], 744, 1133),
        pad(["ipad", "ipad-10", "ipad-a16", "ipad-air", "ipad-air-11", "ipad-air-11-m4"], 820, 1180),
        pad(["ipad-pro-11"], 834, 1194),
        pad(["ipad-pro-11-m4", "ipad-pro-11-m5"], 834, 1210),
        pad(["ipad-pro-12.9", "ipad-air-13", "ipad-air-13-m4"], 1024, 1366),
        pad(["ipad-pro-13", "ipad-pro-13-m4", "ipad-pro-13-m5"], 1032, 1376),
    ]

    /// Those that came out with iOS 26.
    private static let newest: Set = [
        "iphone-17", "iphone-17e", "iphone-17-pro", "iphone-17-pro-max", "iphone-air", "ipad-air-11-m4",
        "ipad-air-13-m4", "ipad-pro-11-m5", "ipad-pro-13-m5",
    ]

    package static func named(_ name: String) throws(Refusal) -> Device {
        if var device = all.first(where: { $0.names.contains(name.lowercased()) }) {
            if newest.contains(name.lowercased()) { (device.names, device.firstRelease) = ([name.lowercased()], 26) }
            return device
        }
        throw Refusal("there is no device named '\(name)'").suggesting(name, among: all.flatMap(\.names))
    }

    private static func phone(_ names: [String], _ width: Double, _ height: Double, _ scale: Double, top: Double)
        -> Device
    {
        Device(
            names: names, idiom: .phone, size: Size(width: width, height: height), scale: scale, topInset: top,
            bottomInset: top > 20 ? 34 : 0, statusBarHeight: min(top, 54))
    }

    private static func pad(_ names: [String], _ width: Double, _ height: Double) -> Device {
        Device(
            names: names, idiom: .pad, size: Size(width: width, height: height), scale: 2,
            topInset: SystemMetrics(release: 18).padInsets.top,
            bottomInset: SystemMetrics(release: 18).padInsets.bottom, statusBarHeight: 24)
    }
}
