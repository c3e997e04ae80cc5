import ProjectFiles
import UIModel

extension Session {
    /// Completes the text before the cursor, from the declaration of its command. It changes nothing.
    package func completion(for line: String) -> Completion {
        if isSwift(line) {
            let path = Self.trailingPath(of: line)
            return Completion(
                typed: path, stem: path, candidates: pathCandidates(path, kind: .expression), quotes: false)
        }
        guard var words = Self.words(ofUnfinished: line) else { return Completion() }
        let end = line.utf8.count
        let current =
            words.last.map { $0.span.upperBound >= end } == true ? words.removeLast() : Word("", span: end..<end)
        let typed = String(decoding: line.utf8.dropFirst(current.span.lowerBound), as: UTF8.self)
        if let first = words.first, CommandTree.root[first.text] == nil, let body = aliases[first.text],
            let expansion = Self.words(ofUnfinished: String(body.prefix { $0 != "%" }))
        {
            words = expansion + words.dropFirst()
        }
        return completion(of: current.text, typed: typed, after: words[...])
    }

    /// The words so far, where the last may lack its closing quote. There is nothing to complete in a comment.
    private static func words(ofUnfinished line: String) -> [Word]? {
        for closing in ["", "\"", "'"] {
            var (scanner, words) = (WordScanner(line + closing), [Word]())
            do {
                while let word = try scanner.next() { words.append(word) }
                return scanner.rest().text.isEmpty ? words : nil
            } catch {}
        }
        return nil
    }

    private func completion(of stem: String, typed: String, after words: ArraySlice<Word>) -> Completion {
        var (node, rest) = (CommandTree.root, words)
        while let word = rest.first, node.command == nil || node[word.text] != nil {
            guard let child = try? node.child(word) else { return Completion() }
            (node, rest) = (child, rest.dropFirst())
        }
        var candidates = rest.isEmpty ? commandCandidates(under: node, stem: stem) : []
        guard let command = node.command else { return Completion(typed: typed, stem: stem, candidates: candidates) }
        let place = Place(in: command, after: rest)
        var (kind, lead) = (place.kind, "")
        if stem.hasPrefix("-"), place.takesOptions {
            guard let equals = stem.firstIndex(of: "=") else {
                let options = command.options.map { Completion.Candidate("--\($0.name)", help: $0.help) }
                return Completion(typed: typed, stem: stem, candidates: options.filter { $0.text.hasPrefix(stem) })
            }
            lead = String(stem[...equals])
            kind = (try? Invocation.option(Word(String(stem[..<equals]), span: 0..<0), of: command))?.value?.kind
        }
        switch kind {
        case .command:
            return completion(of: stem, typed: typed, after: rest.suffix(3))
        case .alias where !rest.isEmpty:
            return completion(of: stem, typed: typed, after: rest.dropFirst().prefix(Limit.nesting))
        case .anchor?, .expression?:
            // These need no spaces around their operators, so the word that counts is the path at the end.
            let path = Self.trailingPath(of: typed)
            candidates += pathCandidates(path, kind: kind ?? .expression)
            return Completion(typed: path, stem: path, candidates: candidates, quotes: false)
        case let kind?:
            candidates += self.candidates(kind, stem: String(stem.dropFirst(lead.count))).map {
                Completion.Candidate(lead + $0.text, label: $0.label, help: $0.help, isFinal: $0.isFinal)
            }
        case nil:
            if stem.isEmpty {
                candidates += command.options.map { Completion.Candidate("--\($0.name)", help: $0.help) }
            }
        }
        return Completion(typed: typed, stem: stem, candidates: candidates)
    }

    private func commandCandidates(under node: CommandTree, stem: String) -> [Completion.Candidate] {
        let commands = node.children(startingWith: stem).map {
            Completion.Candidate($0.word, help: $0.command?.summary ?? $0.children.map(\.word).joined(separator: " | "))
        }
        guard node === CommandTree.root else { return commands }
        // The built-in short forms would only get in the way of the names that they shorten.
        let names = commands.isEmpty ? aliases.names : Array(aliases.defined.keys)
        return commands + names.filter { $0.hasPrefix(stem) }.map { Completion.Candidate($0, help: aliases[$0] ?? "") }
    }

    private static func trailingPath(of typed: String) -> String {
        var depth = 0
        let reversed = typed.reversed().prefix { character in
            if character == "]" { depth += 1 }
            if character == "[" { depth -= 1 }
            return depth >= 0 && (character.isLetter || character.isNumber || "_.$?![]".contains(character))
        }
        return String(reversed.reversed().drop { $0 == "!" })
    }
}

/// What a command expects after some of its words.
private struct Place {
    var kind: ValueKind?
    var takesOptions: Bool

    init(in command: Command, after words: ArraySlice<Word>) {
        takesOptions = !command.traits.contains(.takesRawText)
        var (count, awaited): (Int, Argument?) = (0, nil)
        for word in words where takesOptions || !command.traits.contains(.takesRawText) {
            if awaited != nil {
                awaited = nil
            } else if takesOptions, word.text == "--" {
                takesOptions = false
            } else if takesOptions, word.isOption {
                awaited = (try? Invocation.option(word, of: command))?.value
            } else {
                count += 1
            }
        }
        let variadic = command.arguments.last.flatMap { $0.isVariadic ? $0 : nil }
        kind = (awaited ?? command.arguments.dropFirst(count).first ?? variadic)?.kind
        if awaited != nil { takesOptions = false }
    }
}
