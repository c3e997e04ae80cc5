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
