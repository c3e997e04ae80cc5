import Foundation

/// What an app's Info.plist says about how it starts.
package struct LaunchSettings {
    package private(set) var sceneDelegate: String?
    /// The name of the main storyboard, without its extension.
    package private(set) var storyboard: String?

    /// Of several apps' lists, the one nearest to the delegate's file is taken.
    package init(_ contents: ProjectContents, delegateFile: String) {
        let nearest = contents.propertyLists.sorted {
            $0.commonPrefix(with: delegateFile).count > $1.commonPrefix(with: delegateFile).count
        }
        let info =
            nearest.lazy.compactMap(PropertyList.dictionary).first {
                $0.keys.contains { $0.hasPrefix("CFBundle") || $0.hasPrefix("UI") } && $0["NSExtension"] == nil
                    && $0["CFBundlePackageType"] as? String != "FMWK"
            } ?? [:]
        let configurations =
            (info["UIApplicationSceneManifest"] as? [String: Any])?["UISceneConfigurations"]
            as? [String: [[String: Any]]]
        let scene = configurations?["UIWindowSceneSessionRoleApplication"]?.first ?? [:]
        sceneDelegate = (scene["UISceneDelegateClassName"] as? String)?.split(separator: ".").last.map(String.init)
        storyboard = scene["UISceneStoryboardFile"] as? String ?? info["UIMainStoryboardFile"] as? String
        guard storyboard == nil, scene.isEmpty, let project = Project(holding: delegateFile)?.definition else { return }
        storyboard = ProjectSettings(definedBy: project).mainStoryboard(ofAppWith: delegateFile)
    }
}
