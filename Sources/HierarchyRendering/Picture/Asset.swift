import Foundation
import ProjectFiles

/// An image or a font of the project's that a picture shows. A page holds each once, however often it is drawn.
struct Asset: Hashable, Comparable, Sendable {
    /// A larger file would make the page slow to open, so it gets a stand-in.
    private static let mostBytes = 4 << 20
    private static let types = [
        "png": "image/png", "jpg": "image/jpeg", "jpeg": "image/jpeg", "svg": "image/svg+xml", "ttf": "font/ttf",
        "otf": "font/otf",
    ]

    private let path: String
    private let type: String
    /// For markup. It says nothing of where the file is.
    let id: String

    init?(path: String) {
        let url = URL(fileURLWithPath: path)
        guard let type = Self.types[url.pathExtension.lowercased()], InputFile.isRegular(path),
            let size = try? url.resolvingSymlinksInPath().resourceValues(forKeys: [.fileSizeKey]).fileSize,
            size <= Self.mostBytes
        else { return nil }
        (self.path, self.type) = (path, type)
        id = "a" + String((url.pathComponents.suffix(3).joined() + String(size)).stableHash, radix: 36)
    }

    var isFont: Bool { type.hasPrefix("font") }

    /// As an image's source, an SVG runs no script and loads nothing.
    var dataURL: String {
        "data:\(type);base64,\(((try? InputFile.data(found: path)) ?? Data()).base64EncodedString())"
    }

    static func == (a: Asset, b: Asset) -> Bool { a.id == b.id }
    static func < (a: Asset, b: Asset) -> Bool { a.id < b.id }
    func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

extension Set<Asset> {
    var fontRules: String {
        filter(\.isFont).sorted().map { "@font-face { font-family: \($0.id); src: url(\($0.dataURL)) }\n" }.joined()
    }

    /// What the `use` elements of the shapes refer to.
    var symbols: String {
        filter { !$0.isFont }.sorted().map {
            #"<symbol id="\#($0.id)" viewBox="0 0 1 1" preserveAspectRatio="none">"#
                + #"<image width="1" height="1" preserveAspectRatio="none" href="\#($0.dataURL)"/></symbol>"#
        }.joined(separator: "\n")
    }
}

extension Picture {
    var assets: Set<Asset> {
        Set(
            layers.flatMap(\.shapes).compactMap { shape in
                switch shape.geometry {
                case .image(let image): image.asset
                case .text(let text): text.font
                case .box, .lines: nil
                }
            })
    }
}
