import ProjectFiles

/// A file that has scenes, with the code that runs with it.
package struct CheckTarget: Sendable {
    package let path: String
    package let scope: CodeScope?

    /// A folder or an Xcode project stands for its storyboards, its xibs and the Swift that declares views.
    package static func all(at path: String, options: CheckOptions) -> (targets: [CheckTarget], scope: CodeScope?) {
        var (found, scope) = (Project.documents(in: path), CodeScope?.none)
        if InputFile.isFolder(path) {
            found.removeAll {
                $0.contains(".lproj/") && !$0.contains("/Base.lproj/")
                    && options.projects.settings(around: $0)?.isSuperseded($0) == true
            }
        }
        if options.runsCode, InputFile.isFolder(path) {
            let folder = CodeScope.folder(Project.searchedFolder(for: path))
            let code = options.benches.sceneFiles(in: folder)
            (found, scope) = (found + code.files, code.hasSwift ? folder : nil)
        } else if options.runsCode {
            scope = path.hasSuffix(".swift") ? .around(path) : CodeScope(document: path)
        }
        return (found.map { CheckTarget(path: $0, scope: scope) }, scope)
    }
}
