import SwiftReader

/// The built-in library's Swift, as far as it has been parsed. Interpreters on one thread can share it.
package final class ParsedLibrary {
    private var files: [String: SwiftFile] = [:]

    package init() {}

    func file(_ text: String, conditions: CompileConditions) -> SwiftFile {
        let file = files[text] ?? SwiftFile(name: "<built-in>", text: text, conditions: conditions, isBuiltIn: true)
        files[text] = file
        return file
    }
}
