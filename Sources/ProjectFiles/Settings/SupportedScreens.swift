import Foundation

/// The kinds of device that an app runs on, and the ways up that it allows on each.
package struct SupportedScreens: Sendable {
    package struct Orientations: Equatable, Sendable {
        package var portrait = false
        package var landscape = false

        package init(portrait: Bool = false, landscape: Bool = false) {
            (self.portrait, self.landscape) = (portrait, landscape)
        }

        package var isEmpty: Bool { !portrait && !landscape }

        fileprivate func union(_ other: Orientations) -> Orientations {
            Orientations(portrait: portrait || other.portrait, landscape: landscape || other.landscape)
        }
    }

    package var phone = Orientations()
    package var pad = Orientations()
    /// Whether it takes part in an iPad's Split View.
    package var sharesScreen = false
    /// The major version of the deployment target.
    package var oldestSystem: Int?
    /// False where no project was found, so that they are those which the document was designed for.
    package var isDeclared = false

    package init() {}

    func union(_ other: SupportedScreens) -> SupportedScreens {
        var both = self
        (both.phone, both.pad) = (phone.union(other.phone), pad.union(other.pad))
        both.sharesScreen = sharesScreen || other.sharesScreen
        both.oldestSystem = [oldestSystem, other.oldestSystem].compactMap { $0 }.min()
        return both
    }

    /// Those on which iOS loads this file, and not its twin with `~ipad` or `~iphone` in the name.
    package func loading(_ path: String) -> SupportedScreens {
        let suffix = "." + URL(fileURLWithPath: path).pathExtension
        let stem = path.dropLast(suffix.count)
        let hasTwin = { FileManager.default.fileExists(atPath: stem + $0 + suffix) }
        var screens = self
        if stem.hasSuffix("~ipad") || hasTwin("~iphone") { screens.phone = Orientations() }
        if stem.hasSuffix("~iphone") || hasTwin("~ipad") {
            (screens.pad, screens.sharesScreen) = (Orientations(), false)
        }
        return screens
    }
}
