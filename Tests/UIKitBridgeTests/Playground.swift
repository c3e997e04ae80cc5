import Foundation
import SwiftInterpreter
import TestSupport
import UIKitBridge
import UIRuntime

/// Runs Swift in a new app on an iPhone 16, whose screen is 393x852 with 59 points above its safe area.
/// `root` is on screen. Gives what the code printed.
func printed(_ source: String, files: [String: String] = [:]) throws -> String {
    let folder = try ScratchFolder(files)
    return try DeepStack.run {
        let runtime = Runtime()
        let code = AppCode(runtime)
        defer { code.release() }
        if !files.isEmpty { code.load(OpenProject(folder: folder.path)) }
        try code.run("let root = UIViewController(); window.rootViewController = root; window.layoutIfNeeded()")
        try code.run(source)
        try code.finishTurn()
        return code.takeOutput()
    }
}
