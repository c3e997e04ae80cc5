import ProjectFiles

/// Finds the lists of constraints among a log's lines.
///
/// Every part of UIKit's message goes missing in some paste, and some pastes lose their newlines. So the scanner looks
/// for landmarks anywhere in a line, and depends on none but `Constraint:` before an address or key.
struct ListScanner {
    private enum Landmark {
        case header, recovery, footer
        /// `start` is at its class.
        case description(isBracketed: Bool, isQuoted: Bool)
    }

    private enum State {
        case outside, afterHeader, inList, afterList, awaitingBroken
    }

    /// The most lines that one description is taken to be wrapped over.
    private static let wrapLimit = 6

    private var lists: [ConstraintList] = []
    private var state = State.outside
    /// Set while the last description is still open: what led its line, and how many more lines it may take.
    private var wrap: (prefix: Bytes, linesLeft: Int, isBroken: Bool)?
    /// Lines since the last landmark, so that a block which is never finished does not claim the rest of the log.
    private var quietLines = 0

    /// Whether a line matters even if it does not mention a constraint.
    var wantsEveryLine: Bool { state != .outside || wrap != nil }

    /// Returns whether the line was part of a list.
    mutating func scan(_ line: Bytes, number: Int) -> Bool {
        let marks = landmarks(in: line)
        guard !marks.isEmpty else { return scanPlain(line, number: number) }
        quietLines = 0
        for (index, (start, landmark)) in marks.enumerated() {
            wrap = nil
            let text = line[start..<(index + 1 < marks.count ? marks[index + 1].start : line.endIndex)]
            switch landmark {
            case .header:
                lists.append(ConstraintList(line: number, isConflict: true, hasHeader: true))
                state = .afterHeader
                noteRedaction(in: text)
            case .recovery:
                if state == .outside || state == .awaitingBroken { lists.append(ConstraintList(line: number)) }
                lists[lists.count - 1].isConflict = true
                lists[lists.count - 1].isClosed = true
                state = .awaitingBroken
            case .footer:
                state = .outside
            case .description(let isBracketed, let isQuoted):
                add(ConstraintList.Entry(line: number, text: Array(text), isBracketed: isBracketed), isQuoted: isQuoted)
                guard !text.closesDescription(isBracketed: isBracketed) else { continue }
                let prefix = line[..<start].droppingLast { $0.isSpace || $0.isOne(of: "\"<") }
                wrap = (prefix, Self.wrapLimit, state == .outside)
            }
        }
        return true
    }

    /// `NSLog` quotes any array of constraints, so quotes mean a conflict only where nothing else does.
    func finish() -> [ConstraintList] {
        guard !lists.contains(where: \.isConflict) else { return lists }
        return lists.map { list in
            var list = list
            list.isConflict = list.isQuoted && !list.hasOptionalEntry
            return list
        }
    }

    private mutating func add(_ entry: ConstraintList.Entry, isQuoted: Bool) {
        if state == .awaitingBroken {
            lists[lists.count - 1].broken = entry
            state = .outside
            return
        }
        if state == .outside || state == .afterList { lists.append(ConstraintList(line: entry.line)) }
        lists[lists.count - 1].entries.append(entry)
        if isQuoted { lists[lists.count - 1].isQuoted = true }
        state = .inList
    }

    private mutating func scanPlain(_ line: Bytes, number: Int) -> Bool {
        guard wantsEveryLine else { return false }
        let text = line.trimmed
        guard !text.isEmpty else { return true }
        // A prefix may lead every line, so a bracket counts when it stands alone at the end.
        let bare = text.droppingLast { $0.isOne(of: "`*") }
        let isAlone = bare.dropLast().last.map { $0.isSpace } ?? true
        let isClosing = isAlone && bare.last?.isOne(of: ")}]") == true && !bare.begins("[ ") || bare.ends("] )")
        if wrap != nil, !isClosing || bare.holds("0x") {
            continueWrapped(with: line)
            return true
        }
        wrap = nil
        if state == .inList, isClosing, !bare.dropLast().contains(0x28) {
            lists[lists.count - 1].isClosed = true
            state = .afterList
        } else if state == .awaitingBroken, isAlone, bare.ends("(") {
            state = .outside
        } else if state == .afterHeader, lists[lists.count - 1].entries.isEmpty, noteRedaction(in: text) {
            return true
        } else if state != .afterList, state != .awaitingBroken, let reason = text.reasonForBeingStray {
            lists[lists.count - 1].strayLines.append(UnreadLine(line: number, reason: reason))
        } else {
            quietLines += 1
            if quietLines > 50 { state = .outside }
            return false
        }
        return true
    }

    @discardableResult
    private mutating func noteRedaction(in text: Bytes) -> Bool {
        guard text.holds("<private>") || text.holds("\"\"") else { return false }
        lists[lists.count - 1].isRedacted = true
        return true
    }

    private mutating func continueWrapped(with line: Bytes) {
        guard let (prefix, linesLeft, isBroken) = wrap else { return }
        let text = [0x0a] + (line.starts(with: prefix) ? line.dropFirst(prefix.count) : line)
        let last = lists.count - 1
        if isBroken {
            lists[last].broken?.text += text
        } else {
            lists[last].entries[lists[last].entries.count - 1].text += text
        }
        wrap = linesLeft > 1 && !line.closesDescription(isBracketed: true) ? (prefix, linesLeft - 1, isBroken) : nil
    }

    private func landmarks(in line: Bytes) -> [(start: Int, landmark: Landmark)] {
        var found: [(start: Int, landmark: Landmark)] = []
        var position = line.startIndex
        while let index = line.find("onstraint", from: position) {
            let floor = position
            position = index + 9
            let before = line[..<index]
            if before.ends("simultaneously satisfy c") {
                found.append((index - 24, .header))
            } else if before.ends("recover by breaking c") {
                found.append((Swift.max(index - 37, floor), .recovery))
            } else if before.ends("UIViewAlertForUnsatisfiableC") || before.ends("NSUserDefault NSC")
                || before.ends("methods in the UIC")
            {
                found.append((Swift.max(index - 28, floor), .footer))
            } else if before.ends("C"), let description = description(in: line[floor...], classEnd: position) {
                found.append(description)
            }
        }
        return found
    }

    private func description(in line: Bytes, classEnd: Int) -> (start: Int, landmark: Landmark)? {
        guard line.has(":", at: classEnd) else { return nil }
        var lead = line[..<classEnd].droppingLast(while: \.isInClassName)
        let className = line[lead.endIndex..<classEnd]
        lead = lead.droppingLast(while: \.isSpace)
        let isBracketed = lead.ends("<")
        let isQuoted = lead.droppingLast { $0.isOne(of: "< ") }.ends("\"")
        // Selectors such as `addConstraint:` are not descriptions.
        let hasAddress = line.has(":0x", at: classEnd) || line.has(": 0x", at: classEnd)
        let isClass = className.ends("LayoutConstraint") || className.begins("_UI") || className.begins("NS")
        guard isBracketed ? hasAddress || isClass : isClass && (hasAddress || isQuoted) else { return nil }
        return (className.startIndex, .description(isBracketed: isBracketed, isQuoted: isQuoted))
    }
}

extension Bytes {
    fileprivate func closesDescription(isBracketed: Bool) -> Bool {
        let end = droppingLast { $0.isSpace || $0.isOne(of: ",*`)]") }
        return end.ends(">") || end.ends("\"") || holds(")>") || holds(">\"") || !isBracketed && trimmed.ends(",")
    }

    /// Other threads write into the middle of a list, so only what looks like a part of it is reported.
    fileprivate var reasonForBeingStray: String? {
        if droppingLast(while: { $0.isOne(of: "\",") }).drop(while: { !$0.isLetter && !$0.isDigit && $0 != 0x2e })
            .elementsEqual("...".utf8) || ends("…") && count <= 8
        {
            return "constraints were left out here"
        }
        let isEntry = begins("\"") || ends(">\",") || ends(">\"") || holds("(active")
        return isEntry ? "it is not the whole description of a constraint" : nil
    }
}
