import Foundation

/// What an app's code needs of its folder, from one search of it.
package struct ProjectContents {
    package let swiftFiles: [String]
    /// The storyboards and xibs.
    package let documents: [String]
    package let propertyLists: [String]
    /// The font files' names, as `accessorSpelling` has them.
    package let fonts: [String]
    package let strings: StringTables
    package let assets: AssetCatalogs

    /// With `isDeep` off, only what lies in the folder itself.
    package init(folder: String, isDeep: Bool = true) {
        let extensions = [
            "swift", "strings", "xcstrings", "json", "png", "jpg", "storyboard", "xib", "plist", "ttf", "otf", "ttc",
        ]
        let paths =
            isDeep
            ? Project.files(in: folder, extensions: extensions)
            : InputFile.entries(of: folder).filter { extensions.contains(URL(fileURLWithPath: $0).pathExtension) }
        swiftFiles = paths.filter { $0.hasSuffix(".swift") && !$0.hasSuffix("/Package.swift") }
        strings = StringTables(paths: paths.filter { $0.hasSuffix("strings") })
        assets = AssetCatalogs(paths: paths)
        documents = paths.filter { $0.hasSuffix(".storyboard") || $0.hasSuffix(".xib") }
        propertyLists = paths.filter { $0.hasSuffix("Info.plist") }
        fonts = paths.filter { [".ttf", ".otf", ".ttc"].contains($0.suffix(4)) }.map {
            $0.lastPathPart.dropLast(4).accessorSpelling
        }
    }

    /// The storyboards or xibs with this file name, in the base language first.
    package func documents(named name: String) -> [String] {
        let found = documents.filter { $0.lastPathPart == name }
        return found.filter { $0.contains("/Base.lproj/") } + found.filter { !$0.contains("/Base.lproj/") }
    }
}

extension StringProtocol {
    /// What a key or an asset's name shares with the accessor that a tool generates for it: `basket.empty_title` and
    /// `Basket.emptyTitle` have the same.
    package var accessorSpelling: String {
        String(decoding: lowercased().utf8.filter { $0.isLetter || $0.isDigit || $0 >= 0x80 }, as: UTF8.self)
    }

    /// FNV-1a, since Swift's own hash differs from run to run.
    package var stableHash: UInt64 { utf8.reduce(0xcbf2_9ce4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 } }

    var lastPathPart: SubSequence { self[(lastIndex(of: "/").map(index(after:)) ?? startIndex)...] }
}
