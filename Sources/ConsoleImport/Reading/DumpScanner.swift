import ProjectFiles

/// A tree as it was printed: a node to a line, with its depth.
struct Dump<Node: Sendable>: Sendable {
    struct Row: Sendable {
        var node: Node
        var line: Int
        var depth: Int
        /// Led by `+`, as a presented controller is.
        var isPresented = false
    }

    var rows: [Row]

    /// For each row, the nearest row above it that is less deep.
    var parents: [Int?] {
        var path: [Int] = []
        return rows.indices.map { index in
            while let last = path.last, rows[last].depth >= rows[index].depth { path.removeLast() }
            defer { path.append(index) }
            return path.last
        }
    }
}

/// Finds the view dumps, controller dumps, traces and responder chains among a log's lines.
struct DumpScanner {
    private var objects: [Dump<DescribedObject>] = []
    private var traced: [Dump<TracedItem>] = []
    private(set) var controllers: [Dump<DescribedController>] = []
    private(set) var unread: [UnreadLine] = []
    /// Objects that stood alone after other words, as in any message that mentions a view.
    private var mentionLines: Set<Int> = []
    private var objectCount = 0
    private var lastLine = Int.min / 2

    mutating func scan(_ line: Bytes, number: Int) {
        // A scripting console prints a whole dump as one string.
        var (rest, position) = (line, line.startIndex)
        while let index = line.find("\\n", from: position) {
            position = index + 2
            guard line[position...].first(where: { !$0.isSpace })?.isOne(of: "|+") == true else { continue }
            scanRow(rest[..<index], number: number)
            rest = line[position...]
        }
        scanRow(rest, number: number)
    }

    /// The dumps of each kind. A chain looks like a view dump that is upside down.
    func finish() -> (views: [Dump<DescribedObject>], chains: [Dump<DescribedObject>], traces: [Dump<TracedItem>]) {
        let runs = objects.flatMap { $0.isChain ? [$0] : $0.trees }
        let views = runs.filter { !$0.isChain && $0.rows[0].node.isView }
            .filter { $0.rows.count > 1 || !mentionLines.contains($0.rows[0].line) }
        let traces = traced.filter { $0.rows.contains { $0.depth > 0 || $0.node.isMarked } }
        return (views, runs.filter(\.isChain), traces)
    }

    private mutating func scanRow(_ line: Bytes, number: Int) {
        let follows = number - lastLine <= 2
        if follows, line.trimmed.begins("AMBIGUOUS LAYOUT"), let dump = traced.indices.last {
            let last = traced[dump].rows.count - 1
            traced[dump].rows[last].node.ambiguous = TracedItem(Bytes("a:0x1".utf8) + line)?.ambiguous
            lastLine = number
            return
        }
        let open = line.firstIndex(of: 0x3c) ?? line.startIndex
        let indent = line[line[..<open].droppingLast { $0.isSpace || $0.isOne(of: "|+") }.endIndex..<open]
        let bars = indent.count { $0 == 0x7c }
        var text = line[open...]
        if let controller = DescribedController(text) {
            let isPresented = indent.contains(0x2b)
            let row = Dump.Row(
                node: controller, line: number, depth: bars + (isPresented ? 1 : 0), isPresented: isPresented)
            Self.add(row, to: &controllers, continuing: row.depth > 0 && isNear(number))
        } else if !line[..<open].ends("*"), !line[..<open].ends("+"),
            text.prefix(2_000).holds(": 0x") || !text.holds("0x"),
            let object = DescribedObject(taking: &text, place: objectCount)
        {
            objectCount += 1
            defer { lastLine = number }
            guard !text.trimmed.begins("(layer)") else { return }
            if line[..<open].contains(where: \.isLetter) { mentionLines.insert(number) }
            let isNext = objects.last?.rows.last?.line == number - 1
            Self.add(
                Dump.Row(node: object, line: number, depth: bars), to: &objects,
                continuing: bars > 0 && isNear(number) || isNext)
        } else {
            return scanTraceRow(line, number: number, follows: follows)
        }
        lastLine = number
    }

    private mutating func scanTraceRow(_ line: Bytes, number: Int, follows: Bool) {
        // Whatever leads every line ends where the bars start.
        let bar = line.prefix { $0 != 0x3c && $0 != 0x27 }.firstIndex(of: 0x7c)
        var text = bar.map { line[$0...] } ?? line.drop { $0.isSpace || $0.isOne(of: "`\"/>") }
        let depth = text.take { $0.isSpace || $0 == 0x7c }.count { $0 == 0x7c }
        if let item = TracedItem(text.droppingLast { $0.isSpace || $0.isOne(of: "`\"") }) {
            Self.add(
                Dump.Row(node: item, line: number, depth: depth), to: &traced, continuing: depth > 0 && isNear(number))
            lastLine = number
        } else if follows, depth > 0, !text.isEmpty {
            unread.append(UnreadLine(line: number, reason: "it describes no view or controller"))
            lastLine = number
        }
    }

    /// A label's newlines or a poster's cut can interrupt a dump. Further off, an indented line is the rest of some other
    /// dump whose top is missing.
    private func isNear(_ number: Int) -> Bool { number - lastLine <= 12 }

    private static func add<Node>(_ row: Dump<Node>.Row, to dumps: inout [Dump<Node>], continuing: Bool) {
        if continuing, !dumps.isEmpty {
            dumps[dumps.count - 1].rows.append(row)
        } else {
            dumps.append(Dump(rows: [row]))
        }
    }
}

extension Dump<DescribedObject> {
    /// A chain has one line to a level, or no levels, and goes on to what is not a subview.
    fileprivate var isChain: Bool {
        let steps = Set(zip(rows, rows.dropFirst()).map { $1.depth - $0.depth })
        let reachesApplication = rows.contains { $0.node.className.hasSuffix("Application") }
        guard steps == [1] || steps == [0] && reachesApplication else { return false }
        return rows.contains { $0.node.fields.isEmpty && !$0.node.className.hasSuffix("Layer") } || reachesApplication
            || rows.last?.node.className == "UIWindow"
    }

    /// The run of lines, split at each root.
    fileprivate var trees: [Dump] {
        var trees: [Dump] = []
        for row in rows {
            if row.depth == 0 || trees.isEmpty { trees.append(Dump(rows: [])) }
            trees[trees.count - 1].rows.append(row)
        }
        return trees
    }
}
