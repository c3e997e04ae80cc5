import Foundation
import ProjectFiles
import TextMetrics
import UIModel

/// The conditions that a run asks for. A list that is empty was not given.
package struct Sweep: Sendable {
    /// The smallest, the usual and the largest of those that run iOS 18.
    package static let usualDevices = Device.all.filter {
        ["iphone-se-3", "iphone-16", "iphone-16-pro-max", "ipad-mini", "ipad-pro-13"].contains($0.name)
    }
    /// The largest of the ordinary sizes, and the middle one of those for accessibility.
    private static let usualTextSizes = [TextSize.extraExtraExtraLarge, .accessibility3]
    /// The narrowest share of an iPad, and half of the usual one.
    private static let splitWidths = [320.0, 585]
    /// The last iOS that runs on a screen 320 wide.
    private static let lastSystemAt320 = 15

    /// Whether to try all that the project supports, and not only what is listed.
    package var isFull = false
    package var devices: [Device] = []
    package var isLandscape = false
    package var isRightToLeft = false
    package var textSizes: [TextSize] = []
    package var languages: [String] = []

    package var release: UInt8?

    package init() {}

    var needsTranslations: Bool { isFull || !languages.isEmpty }

    /// The canvas comes first, unless devices are named in its place.
    /// `shipped` are the app's languages, where they are known.
    func conditions(screens: SupportedScreens?, languages available: [String], shipped: [String]?) -> [Condition] {
        let languages =
            languages.isEmpty && isFull
            ? available.filter { shipped?.contains($0) ?? true } : languages.filter(available.contains)
        // Documented: iOS mirrors only an app that has a language which is written from the right.
        let mirrors = isRightToLeft || shipped?.contains(where: Self.isRightToLeft) ?? true
        let others =
            screens.map { full(on: $0, languages: languages, mirrors: mirrors) } ?? listed(languages: languages)
        return (devices.isEmpty || isFull ? [.canvas] : []) + others.map(onRelease)
    }

    /// The phone that is 320 wide stays as it is, since it runs neither version.
    func onRelease(_ condition: Condition) -> Condition {
        var condition = condition
        if let release, condition.environment?.device.size.width != 320 { condition.environment?.release = release }
        return condition
    }

    /// The narrowest and the widest phone and the widest iPad, which fixes are tried on however few conditions a run has.
    static func extremes(of screens: SupportedScreens) -> [Condition] {
        let (phones, pads) = (usualDevices.filter { $0.idiom == .phone }, usualDevices.filter { $0.idiom == .pad })
        let width = { (device: Device) in Environment(device: device).screenSize.width }
        let narrower = { (a: Device, b: Device) in width(a) < width(b) }
        return [phones.min(by: narrower), phones.max(by: narrower), pads.max(by: narrower)].compactMap { device in
            guard let device, case let allowed = device.idiom == .pad ? screens.pad : screens.phone, !allowed.isEmpty
            else { return nil }
            var environment = Environment(device: device)
            environment.isLandscape = !allowed.portrait
            return Condition(environment)
        }
    }

    /// Every combination of what was given.
    private func listed(languages: [String]) -> [Condition] {
        guard
            !devices.isEmpty || isLandscape || isRightToLeft || !textSizes.isEmpty || !languages.isEmpty
                || release != nil
        else {
            return []
        }
        return (devices.isEmpty ? [.iPhone16] : devices).flatMap { device in
            (textSizes.isEmpty ? [.large] : textSizes).flatMap { size in
                var environment = Environment(device: device)
                (environment.isLandscape, environment.textSize) = (isLandscape, size)
                if isRightToLeft { environment.direction = .rightToLeft }
                return languages.isEmpty
                    ? [Condition(environment)] : languages.map { Self.condition(environment, in: $0) }
            }
        }
    }

    /// Each screen as it is, and then one change at a time on the narrowest, where room runs out first.
    private func full(on screens: SupportedScreens, languages: [String], mirrors: Bool) -> [Condition] {
        let chosen = devices.isEmpty ? Self.usualDevices : devices
        let environments = [false, true].flatMap { isTurned in
            chosen.compactMap { device -> Environment? in
                var allowed = device.idiom == .pad ? screens.pad : screens.phone
                if allowed.isEmpty {
                    guard !devices.isEmpty else { return nil }
                    allowed.portrait = true
                }
                var environment = Environment(device: device)
                environment.isLandscape = isTurned
                return (isTurned ? allowed.landscape || isLandscape : allowed.portrait) ? environment : nil
            }
        }
        guard let narrowest = environments.min(by: { $0.screenSize.width < $1.screenSize.width }) else { return [] }
        var mirrored = narrowest
        mirrored.direction = .rightToLeft
        let enlarged = (textSizes.isEmpty ? Self.usualTextSizes : textSizes).map { size in
            var environment = narrowest
            environment.textSize = size
            return environment
        }
        var typing = narrowest
        typing.showsKeyboard = true
        let changed = (devices.isEmpty ? narrower(on: screens) : []) + (mirrors ? [mirrored] : []) + enlarged + [typing]
        let plain = environments.map { environment in
            var condition = Condition(environment)
            condition.triesSamples = environment == narrowest
            return condition
        }
        return plain + changed.map { Condition($0) } + languages.map { Self.condition(narrowest, in: $0) }
    }

    /// The widths under any of the usual devices', where the app can meet them.
    private func narrower(on screens: SupportedScreens) -> [Environment] {
        let named = { (name: String) in (try? Device.named(name)).map(Environment.init) }
        let hasOldPhone = screens.phone.portrait && screens.oldestSystem.map { $0 <= Self.lastSystemAt320 } == true
        let shares = Self.splitWidths.map { width in
            var environment = named("ipad")
            environment?.isLandscape = true
            environment?.splitWidth = width
            return environment
        }
        return ((hasOldPhone ? [named("iphone-se-1")] : []) + (screens.sharesScreen ? shares : [])).compactMap { $0 }
    }

    private static func isRightToLeft(_ language: String) -> Bool {
        Locale.Language(identifier: language).characterDirection == .rightToLeft
    }

    private static func condition(_ environment: Environment, in language: String) -> Condition {
        var environment = environment
        if isRightToLeft(language) { environment.direction = .rightToLeft }
        return Condition(environment, language: language)
    }
}
