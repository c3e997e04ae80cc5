import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// Stands in for the code that SwiftGen, R.swift and their like generate, which a checkout often lacks. An undeclared
/// path such as `L10n.Basket.title` or `R.image.basketEmpty()` is matched with the project's keys and images by spelling.
struct GeneratedAccessors {
    unowned let code: AppCode

    func resolve(_ path: [String], _ arguments: [LabelledValue]?) throws -> SwiftValue? {
        if path.count == 1, let arguments { return try MissingClass(name: path[0]).standIn(arguments, in: code) }
        guard path.count > 1, path[0].first?.isUppercase == true, let contents = code.project?.contents else {
            return nil
        }
        // R.swift's accessors are functions, under a word for the kind of resource.
        let isCalled = path[0] == "R"
        guard !isCalled || arguments != nil else { return nil }
        if let name = imageName(in: path), let image = contents.assets.image(forAccessor: name.accessorSpelling) {
            return try ImageBinding(code: code).image(named: image.name)
        }
        let keys = isCalled ? [path.dropFirst(3)] : [path.dropFirst(), path.dropFirst(2)]
        let found = keys.lazy.filter { !$0.isEmpty }.compactMap {
            contents.strings.string(forAccessor: $0.joined().accessorSpelling)
        }
        // A call with nothing to put in the text is some library's, such as `UNUserNotificationCenter.current()`.
        guard let text = found.first, isCalled || arguments == nil || text.contains("%") else { return nil }
        let isSingleton = path.count == 2 && ["shared", "default", "standard", "current", "main"].contains(path[1])
        guard !isSingleton else { return nil }
        guard let arguments, !arguments.isEmpty else {
            return arguments == nil && text.contains(/%[\d$]*(@|l*[dif])/) ? nil : .string(text)
        }
        return try code.interpreter.format(.string(text), with: arguments.map(\.value))
    }

    private func imageName(in path: [String]) -> String? {
        if path.count > 2, path[1] == "image" { return path.last }
        return path.count > 2 && path.last == "image" ? path[path.count - 2] : nil
    }
}
