import Foundation
import ProjectFiles
import UIModel

/// The words that can stand for each kind of value.
extension Session {
    func candidates(_ kind: ValueKind, stem: String) -> [Completion.Candidate] {
        let matching = { (words: [String]) in
            let exact = words.filter { $0.hasPrefix(stem) }
            return exact.isEmpty ? words.filter { $0.lowercased().hasPrefix(stem.lowercased()) } : exact
        }
        return switch kind {
        case .view, .controller, .responder, .constraint, .object, .item, .anchor, .expression:
            pathCandidates(stem, kind: kind)
        case .choice(let words): matching(words).map { Completion.Candidate($0) }
        case .assignment(let forms): Self.assignmentCandidates(forms, stem: stem)
        case .alias: matching(Array(aliases.defined.keys)).map { Completion.Candidate($0) }
        case .checkpoint: matching(timeline.checkpoints.map(\.name)).map { Completion.Candidate($0) }
        case .path: fileCandidates(stem)
        case .command, .free: []
        }
    }

    /// Names, and after a dot what can follow the object so far.
    func pathCandidates(_ stem: String, kind: ValueKind) -> [Completion.Candidate] {
        var found: [Completion.Candidate] = []
        let hasDot = stem.contains(".")
        for (name, object) in model.names where name.utf8.starts(with: stem.utf8) && kind.admits(object) {
            // `root.view` is reached through `root`, wherever that is offered.
            guard hasDot || kind == .view || kind == .item || !name.utf8.contains(UInt8(ascii: ".")) else { continue }
            found.append(
                Completion.Candidate(
                    kind == .anchor ? name + "." : name, label: name, isFinal: kind != .anchor && kind != .expression))
        }
        let base = stem.lastIndex(of: ".").map { String(stem[..<$0]) }
        let lead = base.map { $0 + "." } ?? ""
        let start = stem.dropFirst(lead.count)
        let known = Set(hasDot ? found.map(\.text) : [])
        for (word, isFinal) in continuations(of: base, start: start, kind: kind) where word.hasPrefix(start) {
            if !known.contains(lead + word) { found.append(.init(lead + word, label: word, isFinal: isFinal)) }
        }
        return found
    }

    private func continuations(of base: String?, start: Substring, kind: ValueKind) -> [(word: String, isFinal: Bool)] {
        if kind == .expression { return propertyNames(after: base ?? "").map { ($0, false) } }
        guard let base, let object = try? model.trying({ try object(Word(base, span: 0..<0)) }) else { return [] }
        let steps = PathStep.steps(from: object).flatMap { step in
            step.names.prefix(1).map { ($0 + (step.isList ? "[" : kind == .anchor ? "." : ""), false) }
        }
        guard kind == .anchor, Item(object) != nil else { return steps }
        // An attribute is nearly always what is meant, so `wi` is `width` and not `window`.
        let attributes = (Attribute.allCases.filter { !$0.isInSuperview }.map(\.rawValue) + ["x", "y"])
            .filter { $0.hasPrefix(start) }
        return attributes.map { ($0, true) } + (attributes.isEmpty || start.isEmpty ? steps : [])
    }

    /// Keys, and after the equals sign the words that the key's form lists.
    private static func assignmentCandidates(_ forms: [String], stem: String) -> [Completion.Candidate] {
        forms.flatMap { form -> [Completion.Candidate] in
            let key = form.prefix { $0 != "=" } + "="
            let values = form.dropFirst(key.count)
            guard stem.hasPrefix(key) else { return [.init(String(key), help: String(values), isFinal: false)] }
            return values.split(separator: "|").filter { $0.first?.isLowercase == true && $0.allSatisfy(\.isLetter) }
                .map { .init(String(key + $0), label: String($0)) }
        }.filter { $0.text.hasPrefix(stem) }
    }

    private func fileCandidates(_ stem: String) -> [Completion.Candidate] {
        let lead = stem.lastIndex(of: "/").map { String(stem[...$0]) } ?? ""
        let (start, place) = (stem.dropFirst(lead.count), resolving(lead.isEmpty ? "./" : lead))
        return ((try? FileManager.default.contentsOfDirectory(atPath: place)) ?? [])
            .filter { $0.hasPrefix(start) && (!$0.hasPrefix(".") || !start.isEmpty) }
            .map { name in
                let label = InputFile.isFolder(place + name) ? name + "/" : name
                return Completion.Candidate(lead + label, label: label, isFinal: label == name)
            }
    }
}

extension ValueKind {
    fileprivate func admits(_ object: Object) -> Bool {
        switch (self, object) {
        case (.object, _), (.expression, _), (.constraint, .constraint), (.controller, .controller): true
        case (.view, .view), (.item, .view), (.item, .guide), (.anchor, .view), (.anchor, .guide): true
        case (.anchor, .controller): true
        case (.responder, _): object.isResponder
        default: false
        }
    }
}
