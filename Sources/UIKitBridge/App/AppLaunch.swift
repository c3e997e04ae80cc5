import InterfaceBuilder
import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// Starts an app as UIKit does: its delegate, its main storyboard, and its scene delegate.
package struct AppLaunch {
    private unowned let code: AppCode

    package init(_ code: AppCode) {
        self.code = code
    }

    private var interpreter: Interpreter { code.interpreter }

    /// Returns the window's root controller, if the app got as far as giving it one.
    package func run(_ project: OpenProject, delegate entry: IndexedType) throws -> ControllerID? {
        let settings = LaunchSettings(project.contents, delegateFile: entry.place.file)
        return try code.outOfContext {
            guard let type = interpreter.type(named: entry.qualifiedName, from: entry.place.source) else { return nil }
            let (delegate, application) = (try interpreter.instantiate(type), try code.value(for: .application))
            if let instance = delegate.asInstance { code.bind(instance, to: .applicationDelegate) }
            try interpreter.setProperty("delegate", of: application.instance(), to: delegate)
            let sceneType = sceneDelegate(of: project, settings).flatMap {
                interpreter.type(named: $0, from: entry.place.source)
            }
            if sceneType == nil { try showMainStoryboard(settings, of: project, in: delegate) }
            for label in ["willFinishLaunchingWithOptions", "didFinishLaunchingWithOptions"] {
                try interpreter.callMethod("application", on: delegate, [(nil, application), (label, .null)])
            }
            let holder = try sceneType.map { try connectScene(to: $0, settings, of: project) } ?? delegate
            // Documented: UIKit shows the delegate's window itself if the app has not.
            if let window = try interpreter.property("window", of: holder), window.asInstance != nil,
                code.model.state.rootViewController == nil
            {
                try interpreter.callMethod("makeKeyAndVisible", on: window)
            }
            try interpreter.callMethod("applicationDidBecomeActive", on: delegate, [(nil, application)])
            try code.runtime.runUpdateCycle()
            return code.model.state.rootViewController
        }
    }

    /// An app can also name its scene delegate in code, and then has seldom more than one.
    private func sceneDelegate(of project: OpenProject, _ settings: LaunchSettings) -> String? {
        settings.sceneDelegate
            ?? project.files.lazy.flatMap(\.index.types).first { $0.inherited.contains("UIWindowSceneDelegate") }?
            .qualifiedName
    }

    private func connectScene(to type: SwiftType, _ settings: LaunchSettings, of project: OpenProject) throws
        -> SwiftValue
    {
        let (delegate, scene) = (try interpreter.instantiate(type), try code.value(for: .windowScene))
        try interpreter.setProperty("delegate", of: scene.instance(), to: delegate)
        try showMainStoryboard(settings, of: project, in: delegate)
        let (session, options) = (
            try interpreter.makeInstance(of: "UISceneSession"),
            try interpreter.makeInstance(of: "UIScene.ConnectionOptions")
        )
        try interpreter.callMethod(
            "scene", on: delegate, [(nil, scene), ("willConnectTo", .object(session)), ("options", .object(options))])
        for name in ["sceneWillEnterForeground", "sceneDidBecomeActive"] {
            try interpreter.callMethod(name, on: delegate, [(nil, scene)])
        }
        return delegate
    }

    /// The storyboard's first controller is in the delegate's window, which is not yet shown, when the delegate is called.
    private func showMainStoryboard(_ settings: LaunchSettings, of project: OpenProject, in delegate: SwiftValue) throws
    {
        guard let document = try settings.storyboard.flatMap({ try project.document(named: $0 + ".storyboard") }),
            let root = try SceneLoader(document).instantiate(identifier: nil, of: document, in: code.runtime),
            let window = try interpreter.type(named: "UIWindow").map({ try interpreter.construct($0) })
        else { return }
        try interpreter.setProperty("rootViewController", of: window.instance(), to: code.value(for: root))
        if try !interpreter.setProperty("window", of: delegate.instance(), to: window) {
            try interpreter.callMethod("makeKeyAndVisible", on: window)
        }
    }
}
