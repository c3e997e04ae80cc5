import Foundation
import Synchronization

/// A project's named images and colours: those of its asset catalogs, and the loose images that a bundle would hold.
package final class AssetCatalogs: Sendable {
    package struct Image: Equatable, Sendable {
        package let name: String
        /// In points, or `nil` where its file cannot be measured.
        package let size: ImageSize?
    }

    package struct File: Sendable {
        package let path: String
        package let size: ImageSize?
        /// Whether it is drawn in the tint; `nil` where that is up to the view.
        package let isTemplate: Bool?
    }

    package enum ColorValue: Sendable {
        /// Red, green, blue and alpha.
        case components([Float])
        case system(String)
    }

    private struct Contents: Decodable {
        struct Paint: Decodable {
            var components: [String: String]?
            var reference: String?

            /// Xcode writes a part as `0.500`, `128` or `0x80`.
            var value: ColorValue? {
                let parts = ["red", "green", "blue", "alpha"].compactMap { name -> Float? in
                    guard let text = components?[name] ?? components?["white"], let number = Float(text),
                        number.isFinite
                    else { return nil }
                    return min(max(text.contains(".") || name == "alpha" ? number : number / 255, 0), 1)
                }
                return parts.count == 4 ? .components(parts) : reference.map(ColorValue.system)
            }
        }
        struct Properties: Decodable {
            var intent: String?

            enum CodingKeys: String, CodingKey { case intent = "template-rendering-intent" }
        }
        struct Variant: Decodable {
            var filename: String?
            var scale: String?
            var idiom: String?
            var appearances: [[String: String]]?
            var color: Paint?

            var isDark: Bool { appearances?.map { $0["value"] } == ["dark"] }
        }
        var images: [Variant]?
        var colors: [Variant]?
        var properties: Properties?
    }

    /// From a name to an image set's `Contents.json`, or to a loose file.
    private let places: [String: String]
    private let byAccessor: [String: String]
    /// By a name as its accessor spells it.
    private let colorSets: [String: String]
    private let measured = Mutex<[String: Image]>([:])

    package init(paths: [String]) {
        var (places, byAccessor) = ([String: String](), [String: String]())
        func add(_ name: String, at path: String) {
            guard places[name] == nil else { return }
            places[name] = path
            byAccessor[name.accessorSpelling] = byAccessor[name.accessorSpelling] ?? name
        }
        let suffix = ".imageset/Contents.json"
        for path in paths where path.hasSuffix(suffix) {
            add(String(path.dropLast(suffix.count).lastPathPart), at: path)
        }
        for path in paths where (path.hasSuffix(".png") || path.hasSuffix(".jpg")) && !path.contains(".xcassets/") {
            add(String(path.lastPathPart.dropLast(4).prefix { $0 != "@" }), at: path)
        }
        let ending = ".colorset/Contents.json"
        let sets = paths.filter { $0.hasSuffix(ending) }.map {
            ($0.dropLast(ending.count).lastPathPart.accessorSpelling, $0)
        }
        (self.places, self.byAccessor, colorSets) = (places, byAccessor, Dictionary(sets) { first, _ in first })
    }

    /// A folder that provides a namespace is part of the name, and a loose file's extension may be.
    package func image(named written: String) -> Image? {
        let last = written.lastPathPart
        let name = String(last.hasSuffix(".png") || last.hasSuffix(".jpg") ? last.dropLast(4) : last)
        guard let path = places[name] else { return nil }
        return measured.withLock {
            let image = $0[name] ?? Image(name: name, size: Self.file(at: path)?.size)
            $0[name] = image
            return image
        }
    }

    package func image(forAccessor spelling: String) -> Image? { byAccessor[spelling].flatMap(image(named:)) }

    /// The file that a picture should show.
    package func file(named name: String, isDark: Bool) -> File? {
        image(named: name).flatMap { places[$0.name] }.flatMap { Self.file(at: $0, isDark: isDark, isForPicture: true) }
    }

    /// What a colour set has for any appearance, and for the dark one.
    package func color(named name: String) -> (light: ColorValue, dark: ColorValue?)? {
        let spelling = name.lastPathPart.accessorSpelling
        let variants = (colorSets[spelling] ?? colorSets[spelling + "color"]).flatMap(Self.contents)?.colors ?? []
        guard let light = variants.first(where: { $0.appearances == nil })?.color?.value else { return nil }
        return (light, variants.first(where: \.isDark)?.color?.value)
    }

    private static func contents(at path: String) -> Contents? {
        (try? InputFile.data(found: path)).flatMap { try? JSONDecoder().decode(Contents.self, from: $0) }
    }

    private static func file(at path: String, isDark: Bool = false, isForPicture: Bool = false) -> File? {
        guard path.hasSuffix(".json") else {
            let scale = path.lastPathPart.split(separator: "@").dropFirst().first?.first?.wholeNumberValue
            return File(path: path, size: ImageSize(ofFile: path, scale: Double(scale ?? 1)), isTemplate: nil)
        }
        let contents = contents(at: path)
        // The largest states its size best, and the middle one is sharp enough to look at.
        let rank = { (variant: Contents.Variant) in
            (
                variant.isDark ? 0 : 1, variant.idiom == "ipad" ? 1 : 0,
                isForPicture && variant.scale == "2x" ? -9 : -(variant.scale?.first?.wholeNumberValue ?? 0)
            )
        }
        let variants = (contents?.images ?? []).filter { $0.appearances == nil || isDark && $0.isDark }.sorted {
            rank($0) < rank($1)
        }
        return variants.lazy.compactMap { variant -> File? in
            guard let name = variant.filename, !name.contains("/"),
                case let file = path.dropLast("Contents.json".count) + name,
                let size = ImageSize(ofFile: String(file), scale: variant.scale.flatMap { Double($0.dropLast()) } ?? 1)
            else { return nil }
            return File(
                path: String(file), size: size, isTemplate: contents?.properties?.intent.map { $0 == "template" })
        }.first
    }
}
