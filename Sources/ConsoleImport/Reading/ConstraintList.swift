import UIModel

/// One "Unable to simultaneously satisfy constraints" block, or a listing such as `po view.constraints` prints.
/// Descriptions are kept as text until they are asked for, which keeps a long log small.
package struct ConstraintList: Sendable {
    struct Entry: Sendable {
        var line: Int
        /// From the class on. A wrapped one holds newlines.
        var text: [UInt8]
        var isBracketed: Bool
    }

    package var line: Int
    /// Whether the header or the line about recovering marks the list as a conflict's, or failing those its quotes.
    package var isConflict = false
    /// The system printed `<private>` or `""` in place of the constraints.
    package var isRedacted = false
    var hasHeader = false
    var isClosed = false
    var isQuoted = false
    var entries: [Entry] = []
    var broken: Entry?
    /// Lines within the list that hold no description.
    var strayLines: [UnreadLine] = []

    /// A conflict lists only required constraints.
    var hasOptionalEntry: Bool { entries.contains { $0.text.holds(" priority:") || $0.text.holds(" Hug:") } }

    package func read() -> LoggedConflict { LoggedConflict(self) }
}

/// A line that seemed to belong to a log or dump, and was left out.
package struct UnreadLine: Hashable, Encodable, Sendable {
    package var line: Int
    package var reason: String
}

/// A list with its descriptions read.
package struct LoggedConflict: Sendable {
    /// What is left of a list without its addresses and its labels' text: the same mistake in another cell has the same.
    package struct Shape: Hashable, Sendable {
        var constraints: [LoggedConstraint]
        var brokenIndex: Int?
        var isWhole: Bool
    }

    /// Each constraint once, in the order of the list, and last the broken one if the list lacks it.
    var constraints: [LoggedConstraint] = []
    var lines: [Int] = []
    var brokenIndex: Int?
    package let isConflict: Bool
    /// As listed, with repeats.
    package private(set) var listedIDs: [LoggedID] = []
    package private(set) var brokenID: LoggedID?
    package private(set) var unread: [UnreadLine]
    /// Whether the list's start or end is missing.
    package private(set) var isCut: Bool

    package var ids: [LoggedID] { constraints.map(\.id) }
    /// Those that become constraints. Outside a conflict, a content size becomes its view's own.
    package var builtIDs: [LoggedID] { constraints.filter { isConflict || !$0.isContentSize }.map(\.id) }
    package var hasUnstableAddresses: Bool { constraints.contains(where: \.hasUnstableAddresses) }

    init(_ list: ConstraintList) {
        isConflict = list.isConflict
        unread = list.strayLines
        isCut = list.hasHeader && !list.isClosed
        var places: [LoggedID: Int] = [:]
        for entry in list.entries {
            guard let constraint = read(entry) else { continue }
            listedIDs.append(constraint.id)
            // A key, unlike an address, can be shared by several constraints.
            if let place = places[constraint.id], constraints[place] == constraint { continue }
            places[constraint.id] = constraints.count
            constraints.append(constraint)
            lines.append(entry.line)
        }
        if let entry = list.broken { readBroken(entry) }
        unread.sort { $0.line < $1.line }
        identifyBareNames()
    }

    package var shape: Shape {
        var numbers: [LoggedID: UInt64] = [:]
        func renumbered(_ id: LoggedID) -> LoggedID {
            guard case .address = id else { return id }
            let number = numbers[id] ?? UInt64(numbers.count)
            numbers[id] = number
            return .address(number)
        }
        let shapes = constraints.map { constraint in
            var shape = constraint
            shape.id = renumbered(constraint.id)
            shape.equation = constraint.equation.mappingItems {
                LoggedItem(id: renumbered($0.id), className: $0.className, name: $0.name)
            }
            return shape
        }
        return Shape(constraints: shapes, brokenIndex: brokenIndex, isWhole: unread.isEmpty)
    }

    private mutating func read(_ entry: ConstraintList.Entry) -> LoggedConstraint? {
        do {
            return try LoggedConstraint(description: entry.text[...], isBracketed: entry.isBracketed)
        } catch {
            unread.append(UnreadLine(line: entry.line, reason: error.message))
            return nil
        }
    }

    /// The broken one is escaped differently from its entry, and may be cut short, so its address decides.
    private mutating func readBroken(_ entry: ConstraintList.Entry) {
        var afterClass = entry.text[...].cut(at: ":")?.after.trimmed
        if let address = afterClass?.takeAddress() {
            brokenID = .address(address)
            brokenIndex = constraints.firstIndex { $0.id == brokenID }
        }
        guard brokenIndex == nil, let broken = read(entry) else { return }
        brokenID = broken.id
        brokenIndex =
            constraints.firstIndex { $0.id == broken.id && $0.equation == broken.equation }
            ?? constraints.firstIndex { $0.id == broken.id }
        guard brokenIndex == nil, !broken.hasUnstableAddresses else { return }
        isCut = true
        brokenIndex = constraints.count
        constraints.append(broken)
        lines.append(entry.line)
    }

    /// A name whose list of names was lost is the view that has that name on another line.
    private mutating func identifyBareNames() {
        let items = constraints.flatMap(\.equation.items).filter { $0.name != nil }
        guard items.contains(where: { $0.id == $0.name.map(LoggedID.key) }) else { return }
        let addressed = items.filter { $0.id != $0.name.map(LoggedID.key) }.map { (LoggedID.key($0.name ?? ""), $0) }
        let known = Dictionary(addressed) { first, _ in first }
        for index in constraints.indices {
            constraints[index].equation = constraints[index].equation.mappingItems { known[$0.id] ?? $0 }
        }
    }
}
