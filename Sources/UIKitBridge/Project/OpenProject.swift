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

    package convenience init(folder: String, conditions: CompileConditions = .init()) {
        self.init(folder, ProjectContents(folder: folder), first: nil, conditions)
    }

    /// A file with its project around it. A file in none has only those beside it, since its folder could be anything.
    package convenience init(around file: String, conditions: CompileConditions = .init()) {
        let root = Project.folder(around: file)
        let folder = root ?? InputFile.folder(of: file)
        self.init(folder, ProjectContents(folder: folder, isDeep: root != nil), first: file, conditions)
    }

    /// Where two targets declare one name, the first file's is used. Tests are left out, with their mocks.
    private init(_ folder: String, _ contents: ProjectContents, first: String?, _ conditions: CompileConditions) {
        (self.folder, self.contents) = (folder, contents)
        let own = first.map { InputFile.folder(of: $0) + "/" + ($0.split(separator: "/").last ?? "") }
        let others = contents.swiftFiles.filter { path in
            path != own && !path.dropFirst(folder.count).split(separator: "/").dropLast().contains { $0.hasSuffix("Tests") }
        }
        var (files, refusals) = ([SwiftFile](), [Refusal]())
        for path in (first.map { [$0] } ?? []) + others {
            do throws(Refusal) {
                let text = try InputFile.text(from: InputFile.data(found: path), path: path)
                files.append(SwiftFile(name: path, text: text, conditions: conditions))
            } catch {
                refusals.append(error)
            }
        }
        (self.files, self.refusals, paths) = (files, refusals, Set(files.map(\.source.name)))
    }

    /// The controllers, views and cells that it declares, in the order of their files. Nothing is parsed for this.
    package lazy var scenes: [CodeScene] = {
        let classes = files.flatMap(\.index.types).filter { $0.kind == .class }
        var superclasses: [String: String] = [:]
        for type in files.flatMap(\.index.types) where type.kind == .class || type.kind == .alias {
            if type.inherited.first != type.name { superclasses[type.name] = superclasses[type.name] ?? type.inherited.first }
        }
        let declared = Set(files.flatMap(\.index.types).filter { $0.kind != .extension }.map(\.name))
        return classes.compactMap { type in
            guard let first = type.inherited.first else { return nil }
            let top = Array(sequence(first: first) { superclasses[$0] }.prefix(64)).last ?? first
            let isKnown = ViewKind(rawValue: top) != nil || ControllerKind(rawValue: top) != nil
            guard let base = isKnown ? top : declared.contains(top) ? nil : AppCode.baseClass(guessedFrom: top) else { return nil }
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
