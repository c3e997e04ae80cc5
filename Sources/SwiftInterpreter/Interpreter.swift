import SwiftReader

/// Runs Swift from its source.
///
/// A host declares its own types (`declareClass`, `addPrelude`, `extend`, `declareGlobals`), sets `hooks`, adds the
/// project's files (`add`), and then runs snippets (`run`) or calls into the code (`instantiate`, `call`).
/// Nothing is parsed before it is needed. Each of these entries throws `CodeFault`, or whatever a host function threw.
///
/// There are no static types to check. Instead an expected type is passed down to whatever lacks one of its own,
/// such as a literal or `.name`, and overloads are chosen from the values that the other arguments turn out to have.
/// Objects are never freed: `weak` is strong, and `deinit` does not run.
package final class Interpreter {
    package var hooks = InterpreterHooks()
    package var limits = CodeLimits()
    /// Answers `#available`, and `#if` in snippets. A project's file keeps the conditions that it was made with.
    package var conditions = CompileConditions()
    /// The name that reflection puts before the app's types.
    package var moduleName = "main"
    /// Words that mark code as worth running, such as `addSubview`. An unknown branch goes where there are most.
    package var buildingWords: Set<String> = []
    /// Whether a trap outside strict code costs only its statement, as code that cannot run does.
    package var skipsTraps = false
    /// The syntax errors in what has been parsed of the project so far.
    package internal(set) var syntaxFaults: [SyntaxFault] = []

    /// Whether to keep a list of the objects that are made, for `emptyTrackedObjects`.
    package var tracksObjects = false

    var trackedObjects: [SwiftInstance] = []
    let parsedLibrary: ParsedLibrary
    let journal = HeapJournal()
    let libraryContext = LexicalContext(source: SourceText(name: "<built-in>", text: "", isBuiltIn: true))
    var library = DeclarationTable()
    let project = Journaled(DeclarationTable())
    let snippets = Journaled(DeclarationTable())
    let assumed = Journaled(AssumptionLog())
    let queue = Journaled([QueuedWork]())
    let lastSerial = Slot(.int(0))
    var strictSources: [ObjectIdentifier: SourceText] = [:]

    var unbuiltGlobals: [(HostMembers) -> Void] = []
    var globalGroups: [MemberGroup] = []
    let lookups = Lookups()
    /// The types of plain values, which are asked for all the time.
    var plainTypes = [SwiftType?](repeating: nil, count: 5)
    var coreTypes: [String: TypeInfo] = [:]

    var bindingDepth = 0
    /// Whether the overload that is being costed has others to beat, which is when finer costs are worth their time.
    var hasRivals = false
    var conformanceDepth = 0
    var inferenceDepth = 0
    /// How many more expressions one inference may look at, since overloads multiply them.
    var inferenceFuel = 0
    var standInDepth = 0

    var isRunning = false
    var budget = Budget()
    var place: CodePlace?
    var callers: [(callee: MemberInfo?, place: CodePlace?, guesses: Int)] = []
    /// How many branches have been taken on unknowns. A loop or a recursion that keeps guessing may never end.
    package internal(set) var guesses = 0
    /// How often a task has slept. No time passes, so a loop that polls would never end.
    var sleeps = 0
    /// The branches on unknowns that the running code lies under, the innermost last.
    var standingGuesses: [(name: String, place: CodePlace)] = []
    /// How many loops over unknown sequences are in progress.
    var sampledLoops = 0

    package init(reusing parsedLibrary: ParsedLibrary = ParsedLibrary()) {
        self.parsedLibrary = parsedLibrary
        // A weak reference to the interpreter would slow every retain of it.
        project.afterSwap = { [lookups] in lookups.forget() }
        snippets.afterSwap = project.afterSwap
        declareStandardLibrary()
    }

    /// Freeing a value recurses as deeply as the code has nested it, which the host's own stack may not bear.
    deinit {
        let members =
            lookups.globals.values.joined() + snippets.value.globals.values.joined().flatMap { $0.members ?? [] }
        let slots = members.compactMap(\.slot)
        if !slots.isEmpty { try? DeepStack.run { for slot in slots { slot.value = .unset } } }
    }
    /// Adds a file to the project. Its top-level statements never run, and its globals are lazy.
    package func add(_ file: SwiftFile) {
        if let refusal = file.index.refusal { syntaxFaults.append(refusal) }
        project.update(in: journal) { $0.add(file) }
        forgetLookups()
    }

    /// Forgets the project's files, as before they are read again. This too is journalled.
    package func removeFiles() {
        project.update(in: journal) { $0 = DeclarationTable() }
        syntaxFaults = []
        forgetLookups()
    }

    /// Hears of each change to state that is older than the last checkpoint, once in each checkpoint.
    package var onChange: ((any HeapChange) -> Void)? {
        get { journal.record }
        set { journal.record = newValue }
    }

    /// Call at each point that may be rolled back to. Swapping a change also starts a checkpoint.
    package func checkpoint() { journal.epoch += 1 }
}
