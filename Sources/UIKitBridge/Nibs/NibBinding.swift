import InterfaceBuilder
import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `UINib`, `UIStoryboard`, prototype cells and segues.
struct NibBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.extend("UINib") { members in
            members.function("@discardableResult func instantiate(withOwner owner: Any?, options: Any? = nil) -> [Any]")
            { call in
                let name = try call.receiver.field("_name").string()
                guard let roots = try loadNib(named: name, owner: call[0]) else {
                    throw call.cannotRun("the project has no \(name).xib")
                }
                return try code.value(for: roots)
            }
        }
        interpreter.extend("UIStoryboard") { members in
            members.function("func _instantiate(_ identifier: String?) -> UIViewController?") { call in
                let (name, identifier) = (
                    try call.receiver.field("_name").string(), call[0].isNil ? nil : try call[0].string()
                )
                let opened = model.documents[name] as? OpenStoryboard
                guard
                    let document = try opened?.document
                        ?? code.raising({ try code.project?.document(named: name + ".storyboard") })
                else {
                    throw call.cannotRun("the project has no \(name).storyboard")
                }
                return try code.value(
                    for: code.raising {
                        try loader(of: document).instantiate(identifier: identifier, of: document, in: runtime)
                    })
            }
        }
        interpreter.extend("UIScrollView") { members in
            members.function("func _prototype(_ name: String) -> UIView?") { call in
                let list = try view(call)
                guard let (path, ids) = code.prototypes[list], let id = ids[try call[0].string()],
                    let opened = model.documents[path] as? OpenStoryboard,
                    case let owner = model.controller(owning: list),
                    let loaded = try code.raising({
                        try opened.loader.loadPrototype(id, of: opened.document, owner: owner, in: runtime)
                    })
                else { return .null }
                try NibDecoder(code: code).decodeViews(of: loaded.archive, owner: code.value(for: owner))
                return try code.value(for: loaded.roots.first)
            }
        }
        interpreter.extend("UIViewController", declareController)
    }

    private func declareController(_ members: HostMembers) {
        members.function("func _storyboardPath() -> String?") {
            .optional(model[try controller($0)].scene.map { .string($0.storyboard) })
        }
        // Documented: with no name, a controller looks for a nib named for its class, with or without "Controller".
        members.function("func _loadNib() -> Bool") { call in
            let id = try controller(call)
            guard model[id].view == nil else { return .bool(true) }
            let className = model[id].className
            let own = [
                className.hasSuffix("Controller") ? String(className.dropLast("Controller".count)) : className,
                className,
            ]
            for name in call.receiver["nibName"]?.asString.map({ [$0] }) ?? own where model[id].view == nil {
                _ = try loadNib(named: name, owner: call.receiver)
            }
            return .bool(model[id].view != nil)
        }
        members.method("func performSegue(withIdentifier identifier: String, sender: Any?)") { call in
            let (id, name) = (try controller(call), try call[0].string())
            guard let segue = model[id].segues.first(where: { $0.identifier == name }) else {
                throw call.trap("Receiver (\(model.description(of: id))) has no segue with identifier '\(name)'")
            }
            code[extra: "segue sender", of: call.receiver] = call[1]
            defer { code[extra: "segue sender", of: call.receiver] = nil }
            try code.raising { _ = try runtime.segues.perform(segue, from: id, sender: try? code.view(call[1])) }
        }
    }

    private func loader(of document: InterfaceBuilderDocument) -> SceneLoader {
        (model.documents[document.path] as? OpenStoryboard)?.loader ?? SceneLoader(document)
    }

    /// `nil` if the project has no such xib.
    func loadNib(named name: String, owner: SwiftValue) throws -> [ViewID]? {
        guard let document = try code.raising({ try code.project?.document(named: name + ".xib") }) else { return nil }
        let loaded = try code.raising {
            try loader(of: document).loadNib(document, owner: code.object(of: owner), in: runtime)
        }
        try NibDecoder(code: code).decodeViews(of: loaded.archive, owner: owner)
        return loaded.roots
    }

    private static let prelude = """
        class UINib: NSObject {
            let _name: String
            init(nibName: String, bundle: Any?) { _name = nibName }
            func _firstView() -> UIView? { instantiate(withOwner: nil).first as? UIView }
        }
        extension Bundle {
            @discardableResult func loadNibNamed(_ name: String, owner: Any?, options: Any? = nil) -> [Any]? {
                UINib(nibName: name, bundle: nil).instantiate(withOwner: owner)
            }
        }
        class UIStoryboard: NSObject {
            let _name: String
            init(name: String, bundle: Any?) { _name = name }
            func instantiateInitialViewController() -> UIViewController? { _instantiate(nil) }
            func instantiateViewController(identifier: String, creator: Any? = nil) -> UIViewController { instantiateViewController(withIdentifier: identifier) }
            func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
                guard let controller = _instantiate(identifier) else {
                    fatalError("Storyboard (\\(_name)) doesn't contain a view controller with identifier '\\(identifier)'")
                }
                return controller
            }
        }
        class UIStoryboardSegue: NSObject {
            let identifier: String?, source: UIViewController, destination: UIViewController
            init(identifier: String?, source: UIViewController, destination: UIViewController) {
                self.identifier = identifier
                self.source = source
                self.destination = destination
            }
        }
        extension UIViewController {
            var storyboard: UIStoryboard? { _storyboardPath().map { UIStoryboard(name: $0, bundle: nil) } }
            func prepare(for segue: UIStoryboardSegue, sender: Any?) {}
            func _prepare(_ identifier: String?, _ destination: UIViewController, _ sender: Any?) {
                prepare(for: UIStoryboardSegue(identifier: identifier, source: self, destination: destination), sender: sender)
            }
        }
        """
}
