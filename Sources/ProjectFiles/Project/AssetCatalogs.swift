import Foundation

/// A project's named images: those of its asset catalogs, and the loose files that a bundle would hold.
package final class AssetCatalogs {
    package struct Image: Equatable, Sendable {
        package let name: String
        /// In points, or `nil` where its file cannot be measured.
        package let size: ImageSize?
    }

    private struct Contents: Decodable {
        struct Variant: Decodable {
            var filename: String?
            var scale: String?
            var idiom: String?
            var appearances: [[String: String]]?
        }
        var images: [Variant]?
    }

    /// From a name to an image set's `Contents.json`, or to a loose file.
    private var places: [String: String] = [:]
    private var byAccessor: [String: String] = [:]
    private var measured: [String: Image] = [:]

    init(paths: [String]) {
        let suffix = ".imageset/Contents.json"
        for path in paths where path.hasSuffix(suffix) {
            add(String(path.dropLast(suffix.count).lastPathPart), at: path)
        }
        for path in paths where (path.hasSuffix(".png") || path.hasSuffix(".jpg")) && !path.contains(".xcassets/") {
            add(String(path.lastPathPart.dropLast(4).prefix { $0 != "@" }), at: path)
        }
    }

    private func add(_ name: String, at path: String) {
        guard places[name] == nil else { return }
        places[name] = path
        byAccessor[name.accessorSpelling] = byAccessor[name.accessorSpelling] ?? name
    }

    /// A folder that provides a namespace is part of the name, and a loose file's extension may be.
    package func image(named written: String) -> Image? {
        let last = written.lastPathPart
        let name = String(last.hasSuffix(".png") || last.hasSuffix(".jpg") ? last.dropLast(4) : last)
        guard let path = places[name] else { return nil }
        let image = measured[name] ?? Image(name: name, size: Self.size(at: path))
        measured[name] = image
        return image
    }

    package func image(forAccessor spelling: String) -> Image? { byAccessor[spelling].flatMap(image(named:)) }

    private static func size(at path: String) -> ImageSize? {
        guard path.hasSuffix(".json") else {
            let scale = path.lastPathPart.split(separator: "@").dropFirst().first?.first?.wholeNumberValue
            return ImageSize(ofFile: path, scale: Double(scale ?? 1))
        }
        let contents = (try? InputFile.data(found: path)).flatMap { try? JSONDecoder().decode(Contents.self, from: $0) }
        let variants = (contents?.images ?? []).filter { $0.appearances == nil }.sorted {
            ($0.idiom == "ipad" ? 1 : 0, $1.scale ?? "") < ($1.idiom == "ipad" ? 1 : 0, $0.scale ?? "")
        }
        return variants.lazy.compactMap { variant -> ImageSize? in
            guard let file = variant.filename, !file.contains("/") else { return nil }
            let scale = variant.scale.flatMap { Double($0.dropLast()) } ?? 1
            return ImageSize(ofFile: path.dropLast("Contents.json".count) + file, scale: scale)
        }.first
    }
}
