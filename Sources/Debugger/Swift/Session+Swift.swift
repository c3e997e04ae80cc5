import ProjectFiles
import SwiftInterpreter
import SwiftReader
import UIKitBridge
import UIModel

/// Running Swift: typed lines, expressions and files.
extension Session {
    /// Made when it is first needed, so that a session which runs no Swift pays nothing for it.
    var code: AppCode {
        if let loadedCode { return loadedCode }
        let made = AppCode(runtime)
        loadedCode = made
        return made
    }

    /// False in a recording of version 1, which was made when Swift was refused.
    var runsCode: Bool { replayedVersion != 1 && !scripts.contains { $0.recordingVersion == 1 } }

    func isSwift(_ line: String) -> Bool {
        guard runsCode else { return false }
        // Of a line that starts with a whole command, only an assignment to a variable of that name is Swift.
        if loadedCode == nil, CommandTree.root[String(Substring(line.utf8.prefix { $0 != 0x20 }))] != nil,
            line.utf8.first?.isLetter == true
        {
            return false
        }
        let isCommand = { [aliases] (word: String) in
            !CommandTree.root.children(startingWith: word).isEmpty || aliases.names.contains { $0.hasPrefix(word) }
        }
        return SwiftLine(text: line, isCommand: isCommand) { [loadedCode] in
            loadedCode?.interpreter.declaresGlobal($0) ?? false
        }.isSwift
    }

    /// The text with the lines that follow it, for as long as a bracket is open.
    func finishing(_ start: Word) throws -> Word {
        guard runsCode else { return start }
        let script = scripts.last.flatMap { $0.holdsBlocks ? $0 : nil }
        var (text, more) = (start.text, [String]())
        defer { if !more.isEmpty { log.note(continuation: more) } }
        while SwiftFile.isUnfinished(text), let line = try script.map({ $0.takeLine() }) ?? typedLine() {
            try engine.checkInterruption()
            more.append(line)
            text += "\n" + line
            try Self.checkLength(of: text)
        }
        return Word(text, span: start.span)
    }

    func line(for assumption: Assumption) -> String {
        "\(code.origin(of: assumption.place).text): \(assumption.summary)"
    }

    /// Runs statements, and gives the value of the last. A refusal's span is within the word's.
    func swiftValue(of source: Word) throws -> SwiftValue {
        var ranAppCode = false
        let watcher = code.interpreter.hooks.statement
        code.interpreter.hooks.statement = { place, variables in
            if place.file != AppCode.promptName { ranAppCode = true }
            watcher?(place, variables)
        }
        defer { (code.interpreter.hooks.statement, typedSwift) = (watcher, (model.mark, ranAppCode)) }
        do {
            return try code.run(source.text)
        } catch var refusal as Refusal {
            let shift = source.span.lowerBound
            refusal.span = refusal.span.flatMap {
                $0.upperBound + shift <= source.span.upperBound ? $0.lowerBound + shift..<$0.upperBound + shift : nil
            }
            throw refusal
        }
    }

    /// Runs statements, and prints the value of the last as `p` does, or with `describes` as `po` does.
    func runSwift(_ source: Word, describes: Bool = false) throws -> Reply {
        let known = loadedCode?.interpreter.assumptions.count ?? 0
        let result = try swiftValue(of: source)
        try code.finishTurn()
        let notes = code.takeNarrative() + notes(onSkippedAfter: known)
        guard !result.isVoid else { return Reply(lines: notes) }
        let value = try Value(result, in: code)
        let isOwn = code.object(of: result) != nil || value.numbers != nil && result.asArray == nil
        if describes {
            let text =
                isOwn
                ? try Evaluator(self).description(of: value)
                : try code.translatingFaults { try code.interpreter.describe(result) }
            return Reply(verbatim: [text] + notes)
        }
        let type = isOwn ? value.typeName(in: model) : code.interpreter.typeName(of: result)
        let text =
            isOwn || result.asArray?.contains { code.object(of: $0) != nil } == true
            ? value.text(in: model)
            : try code.translatingFaults { try code.interpreter.describe(result, isDebug: true) }
        defer { expressionResults.append(value) }
        return Reply(verbatim: ["(\(type)) $\(expressionResults.count) = \(text)"] + notes) {
            ["type": type, "value": text]
        }
    }

    /// The first of the statements that have been skipped since there were so many assumptions.
    func notes(onSkippedAfter known: Int) -> [String] {
        let skipped = loadedCode?.interpreter.assumptions.dropFirst(known).filter(\.kind.isSkipped) ?? []
        let more = skipped.count > 3 ? ["and \(skipped.count - 3) more; 'assumptions' lists them"] : []
        return skipped.prefix(3).map(line(for:)) + more
    }

    /// Runs a file's top-level code.
    func runSwift(fileAt path: String) throws {
        try runtime.runUpdateCycle()
        try code.run(InputFile.text(at: path), name: path)
        try code.finishTurn()
    }

    /// Whether the text names a variable, a function or a type that code has declared, other than one of the
    /// session's objects under its own name.
    func mentionsCode(_ text: String) -> Bool {
        guard runsCode, let interpreter = loadedCode?.interpreter else { return false }
        let paths = text.split { !$0.isLetter && !$0.isNumber && $0 != "_" && $0 != "." }
        return paths.compactMap { $0.first == "." ? nil : String($0.prefix { $0 != "." }) }.contains { name in
            model.names[name] == nil && (interpreter.declaresGlobal(name) || interpreter.declaresType(name))
        }
    }
}

extension Command {
    /// What a line of Swift runs as. It has no word of its own.
    static let swiftLine = Command(
        "expression", summary: "", arguments: [Argument("SWIFT", .expression)], example: [],
        traits: [.needsLayout, .takesRawText]
    ) { session, call in
        try session.runSwift(call.rawText)
    }
}

extension Assumption.Kind {
    var isSkipped: Bool { if case .skipped = self { true } else { false } }
}
