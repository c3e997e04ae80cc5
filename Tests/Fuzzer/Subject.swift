import Debugger
import Foundation
import HierarchyRendering
import ProjectChecking
import ProjectFiles
import UIModel

/// A parser, with where its samples come from and how an input reaches it.
struct Subject: Sendable {
    var name: String
    /// The extension of the file that holds the input.
    var suffix: String
    var samples: @Sendable (_ folders: [String]) -> [[UInt8]]
    var run: @Sendable (_ path: String) -> Void

    static let all = [
        script("commands", samples: scripts),
        script("constraints") {
            lines(startingWith: ["constraint add", "constraint set", "constraint pin", "why"], in: $0)
        },
        script("visual-format") { lines(startingWith: ["constraint format"], in: $0) },
        script("expressions") { lines(startingWith: ["p ", "po ", "exp", "assert"], in: $0) },
        Subject(name: "sessions", suffix: "session", samples: { files(["session"], in: $0) }) { path in
            if staysInFolder(path) { _ = try? Replay(contentsOf: path) }
        },
        Subject(name: "console", suffix: "log", samples: { files(["log", "txt"], in: $0) }) { path in
            _ = (try? LogExplanation(contentsOf: path)).map { $0.lines() + [$0.json] }
            run(["open \(path)", "open \(path)"] + survey + ["dismiss", "undo", "undo", "redo"] + survey)
        },
        Subject(name: "swift", suffix: "swift", samples: { files(["swift"], in: $0) }) { path in
            run(
                ["open \(path)"] + survey + [
                    "assumptions", "check", "tap 190,300", "scroll 300", "undo", "command source \(path)",
                ] + survey)
        },
        Subject(name: "storyboards", suffix: "storyboard", samples: { files(["storyboard", "xib"], in: $0) }) { path in
            _ = jsonLine(FileCheck(path))
            run(
                ["open \(path)"] + survey + [
                    "segue", "tap 190,300", "device set ipad --landscape --rtl --text-size AX5",
                ] + survey)
        },
    ]

    /// Commands that between them read the whole of a session.
    private static let survey = ["layout", "pviews", "pvc", "hierarchy", "paltrace", "hittest 100,200", "bt", "draw"]

    private static func script(_ name: String, samples: @escaping @Sendable ([String]) -> [String]) -> Subject {
        Subject(name: name, suffix: "uidb", samples: { samples($0).map { Array($0.utf8) } }) { path in
            guard staysInFolder(path), let text = try? InputFile.text(at: path) else { return }
            run(InputFile.lines(of: text).prefix(300) + survey)
        }
    }

    private static func run(_ lines: [String]) {
        let session = Session()
        session.buildsResults = true
        for line in lines {
            let before = Records(of: session.model)
            guard let outcome = session.run(line) else { continue }
            _ = outcome.json
            // A script keeps the commands that came before the one that failed.
            let isScript = outcome.text.contains(Recording.prompt)
            precondition(
                outcome.succeeded || isScript || Records(of: session.model) == before,
                "a failed command changed the model: \(line)")
        }
    }

    /// Commands can write files, so an input with a path that leaves the scratch folder is not run.
    private static func staysInFolder(_ path: String) -> Bool {
        let text = (try? InputFile.text(at: path)) ?? ""
        let commands = text.split(whereSeparator: \.isNewline).filter { !$0.hasPrefix(" ") || $0.contains("/") }
        return !commands.contains {
            $0.contains("../") || $0.contains("~/") || $0.contains(/(^|[^A-Za-z0-9 ]|\s)\/[^ 0-9]/)
        }
    }

    private static func files(_ extensions: [String], in folders: [String]) -> [[UInt8]] {
        folders.flatMap { InputFile.paths(in: $0, extensions: extensions) }.compactMap {
            try? Array(InputFile.data(at: $0))
        }
    }

    /// Every example of `help`, every script, and the commands of every recorded session.
    @Sendable private static func scripts(in folders: [String]) -> [String] {
        let texts = { (suffix: String) in files([suffix], in: folders).map { String(decoding: $0, as: UTF8.self) } }
        let recorded = texts("session").map { text in
            InputFile.lines(of: text).filter { $0.hasPrefix(Recording.prompt) }.map {
                String($0.dropFirst(Recording.prompt.count))
            }
        }
        return (Command.all.map(\.example) + recorded).map { $0.joined(separator: "\n") + "\n" } + texts("uidb")
    }

    /// The scripts that have such lines, with those lines twice over so that most of the damage falls on them.
    private static func lines(startingWith prefixes: [String], in folders: [String]) -> [String] {
        scripts(in: folders).compactMap { script in
            let chosen = InputFile.lines(of: script).filter { line in prefixes.contains(where: line.hasPrefix) }
            return chosen.isEmpty ? nil : script + (chosen + chosen).map { $0 + "\n" }.joined()
        }
    }
}
