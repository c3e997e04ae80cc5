/// Estimates how deep the parser would recurse, so that absurd input is refused before it can overflow a stack.
struct NestingGauge {
    private var chains: [Int] = []
    private var chain = 0
    private var outerChains = 0
    private var angles = 0
    private var previous = ByteLexer.Token()

    var depth: Int { chains.count }
    var isTooDeep: Bool {
        depth > ReaderLimits.nesting || angles > ReaderLimits.nesting || chain + outerChains > ReaderLimits.chain
    }

    mutating func note(_ token: ByteLexer.Token, in lexer: ByteLexer) {
        defer { previous = token }
        switch token.kind {
        case .punctuation: notePunctuation(token.first)
        case .symbol:
            chain += token.end - token.start
            if token.first == UInt8(ascii: "<") && previous.kind == .word && previous.end == token.start {
                angles += 1
            } else if token.first == UInt8(ascii: ">") {
                angles = max(0, angles - (token.end - token.start))
            }
        case .word where token.startsLine && previous.kind != .symbol:
            let continues = Self.joiners.contains(lexer.text(token)) || Self.joiners.contains(lexer.text(previous))
            chain = continues ? chain + 1 : 0
        case .word: if previous.kind == .word { chain += 1 }
        case .directive:
            if lexer.text(token) == "#if" { open() } else if lexer.text(token) == "#endif" { close() }
        case .literal, .end: break
        }
    }

    private static let joiners: Set<String> = ["else", "try", "await", "some", "any", "repeat", "each", "."]

    private mutating func notePunctuation(_ mark: UInt8) {
        switch Unicode.Scalar(mark) {
        case "{":
            angles = 0
            open()
        case "(", "[": open()
        case ")", "]", "}": close()
        case ",", ";": chain = 0
        default: chain += 1
        }
    }

    private mutating func open() {
        chains.append(chain + 1)
        outerChains += chain + 1
        chain = 0
    }

    private mutating func close() {
        chain = chains.popLast() ?? 0
        outerChains -= chain
    }
}
