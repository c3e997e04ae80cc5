/// One pass over a file's tokens that fills its index.
struct DeclarationScan {
    private enum Bracket {
        case typeBody(Int)
        case functionBody, other
    }

    private let source: SourceText
    private let conditions: CompileConditions
    private var lexer: ByteLexer
    private var gauge = NestingGauge()
    private var index = FileIndex()
    private var brackets: [Bracket] = []
    private var nextBrace = Bracket.other
    private var branches: [(isActive: Bool, wasTaken: Bool)] = []
    private var previous = ByteLexer.Token()
    private var partStart = 0
    private var isPrivate = false
    private var isEntryPoint = false
    private var isListingVariables = false

    static func index(of source: SourceText, conditions: CompileConditions) -> FileIndex {
        source.bytes.withUnsafeBufferPointer { bytes in
            var scan = DeclarationScan(source: source, conditions: conditions, lexer: ByteLexer(bytes))
            if bytes.count > ReaderLimits.bytes { return scan.refusal("the file is over the limit of 8 MB of Swift") }
            return scan.run()
        }
    }

    private init(source: SourceText, conditions: CompileConditions, lexer: ByteLexer) {
        self.source = source
        self.conditions = conditions
        self.lexer = lexer
    }

    private func refusal(_ message: String) -> FileIndex {
        let place = CodePlace(source: source, bytes: previous.start..<previous.end)
        return FileIndex(refusal: SyntaxFault(message: message, place: place))
    }

    private mutating func take() -> ByteLexer.Token {
        previous = lexer.next()
        gauge.note(previous, in: lexer)
        return previous
    }

    private mutating func run() -> FileIndex {
        while true {
            let before = previous
            let token = take()
            if gauge.isTooDeep || lexer.isTooDeep { return refusal("the code is nested past the limit of 1,000 deep") }
            switch token.kind {
            case .end:
                index.parts.append(partStart..<source.bytes.count)
                index.isUnfinished = !brackets.isEmpty || !branches.isEmpty || lexer.endedEarly
                return index
            case .punctuation: notePunctuation(token)
            case .directive: noteDirective(lexer.text(token))
            case .word where isAtDeclarationLevel && !before.isMark("."): noteWord(lexer.text(token), after: before)
            default: break
            }
        }
    }

    private var enclosingType: Int? {
        if case .typeBody(let type) = brackets.last { type } else { nil }
    }

    private var isAtDeclarationLevel: Bool {
        (brackets.isEmpty || enclosingType != nil) && branches.last?.isActive != false
    }

    private mutating func notePunctuation(_ token: ByteLexer.Token) {
        switch Unicode.Scalar(token.first) {
        case "{" where isAtDeclarationLevel:
            brackets.append(nextBrace)
            nextBrace = .other
        case "{", "(", "[": brackets.append(.other)
        case "}", ")", "]":
            guard let closed = brackets.popLast(), brackets.isEmpty, branches.isEmpty else { return }
            if case .other = closed { return }
            index.parts.append(partStart..<token.end)
            partStart = token.end
        default: break
        }
    }

    private mutating func noteDirective(_ directive: String) {
        switch directive {
        case "#if":
            let isReached = branches.last?.isActive != false
            let holds = isReached && conditions.holds(lexer.restOfLine()[...])
            branches.append((holds, holds || !isReached))
        case "#elseif", "#else":
            guard let last = branches.popLast() else { return }
            let holds = !last.wasTaken && (directive == "#else" || conditions.holds(lexer.restOfLine()[...]))
            branches.append((holds, holds || last.wasTaken))
        case "#endif": _ = branches.popLast()
        default: break
        }
    }

    private mutating func noteWord(_ word: String, after before: ByteLexer.Token) {
        switch word {
        case "private", "fileprivate": return isPrivate = isPrivate || !lexer.peek().isMark("(")
        case "main" where before.isMark("@"), "UIApplicationMain" where before.isMark("@"): return isEntryPoint = true
        case "class", "actor": noteType(.class)
        case "struct": noteType(.struct)
        case "enum": noteType(.enum)
        case "protocol": noteType(.protocol)
        case "extension": noteType(.extension)
        case "typealias": noteType(.alias)
        case "init", "subscript": noteName(word)
        case "func":
            guard [.word, .symbol].contains(lexer.peek().kind) else { return }
            noteName(lexer.text(take()))
            nextBrace = .functionBody
        case "let", "var": noteVariables()
        case "import":
            index.imports += lexer.restOfLine().split(whereSeparator: \.isWhitespace).suffix(1).map(String.init)
        case "operator": noteOperator(isInfix: lexer.text(before) == "infix")
        case "precedencegroup": notePrecedenceGroup()
        default:
            if isListingVariables && before.isMark(",") { noteName(word) }
            return
        }
        isListingVariables = word == "let" || word == "var"
        isPrivate = false
    }

    private mutating func noteName(_ name: String) {
        guard let type = enclosingType else {
            return index.globals.append(IndexedGlobal(name: name, part: index.parts.count))
        }
        if index.types[type].kind == .extension { index.types[type].memberNames.insert(name) }
    }

    private mutating func noteVariables() {
        nextBrace = .other
        var ahead = lexer
        var token = ahead.next()
        if token.kind == .word { return noteName(lexer.text(take())) }
        while token.kind == .word || token.isMark("(") || token.isMark(",") {
            if token.kind == .word { noteName(lexer.text(token)) }
            token = ahead.next()
        }
    }

    private static let wordsAfterClassModifier: Set<String> = [
        "func", "var", "let", "subscript", "override", "final", "public", "private", "fileprivate", "internal", "open",
        "dynamic", "package", "nonisolated",
    ]

    private mutating func noteType(_ kind: TypeDeclarationKind) {
        let name = lexer.peek()
        var path = enclosingType.map { index.types[$0].path } ?? []
        if kind == .extension && name.isMark("[") {
            path = [lexer.restOfBracketHasColon ? "Dictionary" : "Array"]
        } else {
            guard name.kind == .word, !Self.wordsAfterClassModifier.contains(lexer.text(name)) else { return }
            path.append(lexer.text(take()))
        }
        while kind == .extension && lexer.peek().isMark(".") {
            _ = take()
            if lexer.peek().kind == .word { path.append(lexer.text(take())) }
        }
        var type = IndexedType(
            kind: kind, path: path, isNested: !brackets.isEmpty, isPrivate: isPrivate,
            place: CodePlace(source: source, bytes: name.start..<name.end), part: index.parts.count)
        type.inherited = inheritedNames(after: kind == .alias ? "=" : ":")
        if type.isNested { noteName(type.name) }
        if isEntryPoint { index.entryPoint = type.qualifiedName }
        isEntryPoint = false
        if kind != .alias { nextBrace = .typeBody(index.types.count) }
        index.types.append(type)
    }

    /// Looks ahead through a declaration's header, leaving its tokens to be read again.
    private func inheritedNames(after opener: Unicode.Scalar) -> [String] {
        var ahead = lexer
        var names: [String] = []
        var before = ByteLexer.Token()
        var depth = 0
        var hasOpened = false
        for _ in 0..<400 {
            let token = ahead.next()
            defer { before = token }
            if token.kind == .end || token.isMark("{") || opener == "=" && token.startsLine { break }
            if token.kind != .word {
                for byte in ahead.bytes[token.start..<token.end] {
                    depth +=
                        byte == 60 || byte == 91 || byte == 40 ? 1 : byte == 62 || byte == 93 || byte == 41 ? -1 : 0
                }
                if depth == 0 && token.isMark(opener) { hasOpened = true }
            } else if depth == 0 {
                if ahead.text(token) == "where" { break }
                if before.isMark(".") { _ = names.popLast() }
                if hasOpened && !before.isMark("@") { names.append(ahead.text(token)) }
            }
        }
        return names
    }

    private mutating func noteOperator(isInfix: Bool) {
        guard isInfix, lexer.peek().kind == .symbol else { return }
        let symbol = lexer.text(take())
        var ahead = lexer
        index.operators.groupNames[symbol] = ahead.next().isMark(":") ? ahead.text(ahead.peek()) : "DefaultPrecedence"
    }

    private mutating func notePrecedenceGroup() {
        var ahead = lexer
        let name = lexer.text(ahead.next())
        var group = OperatorRules.Group()
        var key = ""
        for _ in 0..<100 {
            let token = ahead.next()
            if token.kind == .end || token.isMark("}") { break }
            guard token.kind == .word else { continue }
            let word = ahead.text(token)
            switch key {
            case _ where ahead.peek().isMark(":"): key = word
            case "higherThan": group.higherThan.append(word)
            case "lowerThan": group.lowerThan.append(word)
            case "associativity": group.associativity = word == "left" ? .left : word == "right" ? .right : .none
            default: break
            }
        }
        index.operators.groups[name] = group
    }
}

extension ByteLexer {
    fileprivate var restOfBracketHasColon: Bool {
        bytes[offset...].prefix(200).prefix { $0 != UInt8(ascii: "]") }.contains(UInt8(ascii: ":"))
    }
}
