import Foundation
import InterfaceBuilder
import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// An app's Swift, string tables and images, as they were when it was opened. They are one module.
package final class OpenProject: OpenDocument {
    static let key = "Swift project"

    package let folder: String
    package let contents: ProjectContents
    package let files: [SwiftFile]
    /// Why some files could not be read.
    package let refusals: [Refusal]
    let paths: Set<String>

    package convenience init(folder: String) {
        self.init(folder, ProjectContents(folder: folder), first: nil)
    }

    /// A file with its project around it. A file in none has only those beside it, since its folder could be anything.
    package convenience init(around file: String) {
        let root = Project.folder(around: file)
        let folder = root ?? InputFile.folder(of: file)
        self.init(folder, ProjectContents(folder: folder, isDeep: root != nil), first: file)
    }

    /// Where two targets declare one name, the first file's is used. Tests are left out, with their mocks.
    private init(_ folder: String, _ contents: ProjectContents, first: String?) {
        (self.folder, self.contents) = (folder, contents)
        let own = first.map { InputFile.folder(of: $0) + "/" + $0.lastPathPart }
        let others = contents.swiftFiles.filter { path in
            path != own
                && !path.dropFirst(folder.count).split(separator: "/").dropLast().contains { $0.hasSuffix("Tests") }
        }
        var (files, refusals) = ([SwiftFile](), [Refusal]())
        for path in (first.map { [$0] } ?? []) + others {
            do throws(Refusal) {
                let file = try Self.file(InputFile.data(found: path), path: path)
                // The Mac's or the watch's version of the app often has classes of the same names.
                let imports = Set(file.index.imports)
                if path == first || imports.contains("UIKit")
                    || imports.isDisjoint(with: ["AppKit", "Cocoa", "WatchKit"])
                {
                    files.append(file)
                }
            } catch {
                refusals.append(error)
            }
        }
        (self.files, self.refusals, paths) = (files, refusals, Set(files.map(\.source.name)))
    }

    /// The project as it would be with other contents in some of its files. It shares the rest with the original.
    package init(_ original: OpenProject, with overlay: FileOverlay) throws(Refusal) {
        (folder, contents, refusals, paths) = (original.folder, original.contents, original.refusals, original.paths)
        files = try original.files.map { (file) throws(Refusal) in
            guard let data = overlay.data(at: file.source.name) else { return file }
            return try Self.file(data, path: file.source.name)
        }
        self.overlay = overlay
        documents = original.documents.filter { overlay.data(at: $0.value.path) == nil }
    }

    private static func file(_ data: Data, path: String) throws(Refusal) -> SwiftFile {
        let (text, hasMark) = (try InputFile.text(from: data, path: path), data.starts(with: [0xef, 0xbb, 0xbf]))
        return SwiftFile(SourceText(name: path, text: text, hasByteOrderMark: hasMark), conditions: AppCode.conditions)
    }

    private var overlay = FileOverlay()
    /// Each storyboard and xib is read when code first asks for it.
    private var documents: [String: InterfaceBuilderDocument] = [:]

    func document(named name: String) throws(Refusal) -> InterfaceBuilderDocument? {
        if let known = documents[name] { return known }
        for path in contents.documents(named: name) {
            do {
                let data = if let data = overlay.data(at: path) { data } else { try InputFile.data(found: path) }
                documents[name] = try InterfaceBuilderDocument(data, path: path)
                break
            } catch  where error.code != .otherPlatform {
                throw error
            } catch {}
        }
        return documents[name]
    }

    /// The scene of a storyboard, or the top view of a xib, that has this class.
    func drawnScene(of className: String) -> (InterfaceBuilderDocument, Scene)? { drawnScenes[className] }

    package var drawnDocuments: [InterfaceBuilderDocument] {
        contents.documents.map(\.lastPathPart).distinct().compactMap { try? document(named: String($0)) }
    }

    private(set) lazy var resources = files.first.map { ProjectResources.around($0.source.name) }

    private lazy var drawnScenes: [String: (InterfaceBuilderDocument, Scene)] = Dictionary(
        drawnDocuments.flatMap { document in document.scenes.map { ($0.className, (document, $0)) } }
    ) { first, _ in first }

    /// The names of its classes, nested or not.
    package private(set) lazy var classNames = Set(
        files.flatMap(\.index.types).filter { $0.kind == .class }.map(\.name))

    /// The class that UIKit starts the app with.
    package var appDelegate: IndexedType? {
        let types = files.flatMap(\.index.types)
        let names = Set(types.filter { $0.inherited.contains("UIApplicationDelegate") }.map(\.name))
        let marked = files.flatMap { file in
            file.index.types.filter { $0.kind == .class && $0.qualifiedName == file.index.entryPoint }
        }
        let entries = marked.filter { names.contains($0.name) }
        // An example or an app clip lies deeper than the app.
        return (entries.isEmpty ? types.filter { $0.kind == .class && names.contains($0.name) } : entries)
            .min { $0.place.file.count { $0 == "/" } < $1.place.file.count { $0 == "/" } }
    }

    /// The controllers, views and cells that it declares, in the order of their files. Nothing is parsed for this.
    package lazy var scenes: [CodeScene] = {
        let classes = files.flatMap(\.index.types).filter { $0.kind == .class }
        var superclasses: [String: String] = [:]
        for type in files.flatMap(\.index.types) where type.kind == .class || type.kind == .alias {
            if type.inherited.first != type.name {
                superclasses[type.name] = superclasses[type.name] ?? type.inherited.first
            }
        }
        let declared = Set(files.flatMap(\.index.types).filter { $0.kind != .extension }.map(\.name))
        return classes.compactMap { type in
            guard let first = type.inherited.first else { return nil }
            let top = Array(sequence(first: first) { superclasses[$0] }.prefix(64)).last ?? first
            let others = ["UITableViewHeaderFooterView", "UICollectionViewListCell"]
            let isKnown = others.contains(top) || ViewKind(rawValue: top) != nil || ControllerKind(rawValue: top) != nil
            guard let base = isKnown ? top : declared.contains(top) ? nil : AppCode.baseClass(guessedFrom: top),
                base != "UIWindow"
            else { return nil }
            return CodeScene(name: type.qualifiedName, base: base, place: type.place)
        }
    }()
}

/// A class of the app's that can be shown.
package struct CodeScene {
    package let name: String
    /// The class of UIKit's that it descends from.
    package let base: String
    package let place: CodePlace

    package var isController: Bool { ControllerKind(rawValue: base) != nil }
    package var origin: Origin { Origin(file: place.file, line: place.line) }
}
