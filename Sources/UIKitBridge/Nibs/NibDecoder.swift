import InterfaceBuilder
import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// Gives the objects of a storyboard or xib their classes, as decoding a nib does.
struct NibDecoder {
    unowned let code: AppCode

    private var interpreter: Interpreter { code.interpreter }
    private var model: Model { code.model }

    /// Runs the class's `init(coder:)` on a record that exists already. A class that is not declared is left as it is.
    func decode(_ object: Object) throws {
        let className = model.className(of: object)
        guard code.instances[object] == nil, code.declares(className), let type = interpreter.type(named: className)
        else { return }
        let coder = try interpreter.makeInstance(of: "NSCoder", host: Decoded(object: object))
        _ = try interpreter.construct(type, [("coder", .object(coder))])
    }

    /// Documented: every object is made, then every outlet is set, and only then does any hear `awakeFromNib`.
    func decodeViews(of archive: Archive, owner: SwiftValue) throws {
        for view in archive.views { try decode(.view(view)) }
        for (list, prototypes) in archive.prototypes {
            code.prototypes[list] = (archive.document, prototypes)
            model.update(list) { $0.list = ListState() }
        }
        for (view, keyPath, value) in archive.values {
            try set(keyPath, of: code.value(for: view), to: PropertyTable(code: code).value(value))
        }
        for outlet in archive.outlets {
            let holder = try outlet.owner.map(code.value) ?? owner
            let values = try outlet.destinations.map { try $0.map(code.value) ?? owner }
            try set(outlet.property, of: holder, to: outlet.isCollection ? .list(values) : values[0])
        }
        for view in archive.views { code.receive(Event(.view(view), "awakeFromNib")) }
    }

    private func set(_ keyPath: String, of root: SwiftValue, to value: SwiftValue) throws {
        let names = keyPath.split(separator: ".").map(String.init)
        let holder = try names.dropLast().reduce(root) {
            try $0.asInstance == nil ? .null : interpreter.property($1, of: $0) ?? .null
        }
        guard let instance = holder.asInstance, let name = names.last else { return }
        try interpreter.setProperty(name, of: instance, to: value)
    }
}

/// What an `NSCoder` carries to `init(coder:)`.
struct Decoded {
    let object: Object
}

extension AppCode {
    package func declares(_ className: String) -> Bool { project?.classNames.contains(className) == true }

    package func decode(_ archive: Archive, for controller: ControllerID) {
        guard project != nil else { return }
        archives[controller] = archive
        attempt { try NibDecoder(code: self).decode(.controller(controller)) }
        receive(Event(.controller(controller), "awakeFromNib"))
    }

    /// The views of a controller's scene are decoded when they load.
    func decodeSceneViews(of controller: ControllerID) {
        guard let archive = archives[controller] else { return }
        var rest = Archive(document: archive.document)
        rest.staticRows = archive.staticRows
        archives[controller] = rest.staticRows.isEmpty ? nil : rest
        // Recalled: a scene's view has the screen's size by `viewDidLoad`, whatever the canvas was.
        if model[controller].runsItsClass, let view = model[controller].view, archive.document.hasSuffix(".storyboard")
        {
            model.update(view) { $0.frame = Rect(size: model.environment.screenSize) }
        }
        attempt { try NibDecoder(code: self).decodeViews(of: archive, owner: value(for: controller)) }
    }

    package func prepare(for segue: Segue, from source: ControllerID, to destination: ControllerID, sender: ViewID?) {
        guard let target = instances[.controller(source)].map(SwiftValue.object) else { return }
        attempt {
            let identifier = SwiftValue.optional(segue.identifier.map(SwiftValue.string))
            let sender = try self[extra: "segue sender", of: target] ?? value(for: sender)
            try interpreter.callMethod(
                "_prepare", on: target, [(nil, identifier), (nil, value(for: destination)), (nil, sender)])
        }
    }
}
