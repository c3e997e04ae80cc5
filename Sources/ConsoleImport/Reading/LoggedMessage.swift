import ProjectFiles

/// An exception or a warning of UIKit's that is not a list of constraints.
package struct LoggedMessage: Sendable {
    /// Stays fixed while the wording changes.
    package enum Kind: String, Encodable, Sendable {
        case noCommonAncestor, invalidPairing, positionWithoutAnchor, mixedDirections, priorityChange
        case wrongParent, sharedView, notInWindow, alreadyPresenting, presentationUnderWay, alreadyPresented
        case detachedPresenter, unbalancedAppearance, popoverWithoutSource
        case flowItemSize, invalidUpdate, feedbackLoop
    }

    /// `<Shop.CartController: 0x1>` or `UILabel:0x2`.
    package struct Mention: Hashable, Sendable {
        /// As Swift spells it, without its module.
        package var className: String
    }

    package let kind: Kind
    package let line: Int
    /// With the lines that belong to it joined by spaces.
    package var text: String { bytes.string }
    var bytes: Bytes

    /// The objects that it names at the top level, in order. What their own descriptions name is left out.
    package var mentions: [Mention] { Self.mentions(in: bytes) }

    /// Those that follow the words.
    package func mentions(after words: StaticString) -> [Mention] {
        bytes.cut(at: words).map { Self.mentions(in: $0.after) } ?? []
    }

    /// The numbers in the brackets that follow the words, as in `frame = (0 0; 393 180)`.
    package func numbers(after words: StaticString) -> [Double] {
        bytes.cut(at: words)?.after.prefix { !$0.isOne(of: ")}]") }.numbers ?? []
    }

    package func says(_ words: StaticString) -> Bool { bytes.holds(words) }

    private static func mentions(in text: Bytes) -> [Mention] {
        var (found, depth, index) = ([Mention](), 0, text.startIndex)
        while index < text.endIndex {
            if text[index] == 0x3c, index + 1 < text.endIndex, text[index + 1].isInClassName { depth += 1 }
            if text[index] == 0x3e { depth = max(depth - 1, 0) }
            var rest = text[(index + 1)...]
            // Between the class and the address is a colon, a space or both.
            if text[index] == 0x3a { rest.take(" ") }
            if text[index].isOne(of: depth == 1 ? ": " : ":"), depth <= 1, rest.takeAddress() != nil,
                case let start = text[..<index].droppingLast(while: \.isInClassName).endIndex, start < index
            {
                found.append(Mention(className: ClassNames.plain(text[start..<index].string)))
            }
            index += 1
        }
        return found
    }
}

/// Finds those messages among a log's lines.
struct MessageScanner {
    /// `lines` is the most that a message of the kind runs over, unless another entry of the log begins first.
    private static let forms: [(words: StaticString, kind: LoggedMessage.Kind, lines: Int)] = [
        ("have no common ancestor", .noCommonAncestor, 1), ("Unable to install constraint on", .noCommonAncestor, 3),
        ("is not prepared for the constraint", .noCommonAncestor, 1),
        ("hierarchy unprepared for constraint", .noCommonAncestor, 1),
        ("Invalid pairing of layout attributes", .invalidPairing, 1),
        ("a location equal to a constant", .positionWithoutAnchor, 1),
        ("between a leading/trailing attribute and a right/left", .mixedDirections, 1),
        ("Mutating a priority from required", .priorityChange, 2),
        ("should have parent view controller", .wrongParent, 1),
        ("associated with at most one view controller", .sharedView, 1),
        ("whose view is not in the window hierarchy", .notInWindow, 1),
        ("which is already presenting", .alreadyPresenting, 1),
        ("while a presentation is in progress", .presentationUnderWay, 1),
        ("while a presentation or dismiss is in progress", .presentationUnderWay, 1),
        ("tried to present modally a", .alreadyPresented, 1), ("detached view controller", .detachedPresenter, 1),
        ("Unbalanced calls to begin/end appearance", .unbalancedAppearance, 1),
        ("non-nil sourceView or barButtonItem", .popoverWithoutSource, 1),
        ("provide location information for this popover", .popoverWithoutSource, 1),
        ("UICollectionViewFlowLayout is not defined", .flowItemSize, 6),
        ("must be less than the height of the UICollectionView", .flowItemSize, 5),
        ("must be less than the width of the UICollectionView", .flowItemSize, 5),
        ("Invalid update: invalid number of", .invalidUpdate, 6),
        ("Invalid batch updates detected", .invalidUpdate, 60),
        ("contained in an existing section after the update", .invalidUpdate, 5),
        ("ttempt to delete ", .invalidUpdate, 1), ("ttempt to insert ", .invalidUpdate, 1),
        ("ayout feedback loop detected", .feedbackLoop, 400), ("stuck in a recursive layout loop", .feedbackLoop, 4),
        ("stuck in its update/layout loop", .feedbackLoop, 4),
    ]

    /// Every form holds one of these, which spares most lines the search for each.
    private static let hints: [StaticString] = ["ontroller", "0x", "nvalid", "update", "ayout", "UIColl", "onstraint"]

    private(set) var messages: [LoggedMessage] = []
    private var linesLeft = 0

    mutating func scan(_ raw: UnsafeRawBufferPointer, number: Int) {
        let form = Self.hints.contains(where: raw.holds) ? Self.forms.first { raw.holds($0.words) } : nil
        guard form != nil || linesLeft > 0 else { return }
        let line = Bytes(raw).repaired.trimmed
        let isRest = form == nil || linesLeft > 0 && form?.kind == messages.last?.kind && !beginsMessage(line)
        if isRest {
            linesLeft = line.begins("*** First throw") || line.begins("libc++") ? 0 : linesLeft - 1
            messages[messages.count - 1].bytes += [0x20] + line
        } else if let form, !line.holds("ttempt to ") || form.kind != .invalidUpdate || line.holds("the update") {
            messages.append(LoggedMessage(kind: form.kind, line: number, bytes: line))
            linesLeft = form.lines - 1
        }
    }

    /// A long message says more than one of its kind's phrases.
    private func beginsMessage(_ line: Bytes) -> Bool {
        guard let last = messages.last else { return true }
        return Self.forms.contains { line.holds($0.words) && last.says($0.words) }
    }
}
