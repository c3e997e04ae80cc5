import SwiftReader

/// One run of a function, an accessor or a closure.
final class Activation {
    var context: LexicalContext
    /// `self`, which holds a type in static code.
    var selfSlot: Slot?
    var selfType: SwiftType?
    var generics: GenericBindings = [:]
    var resultType: SwiftType?
    var member: MemberInfo?
    /// Whether this is an initialiser, which sets its own type's properties without their observers.
    var isInitializing = false
    /// Whether this is an observer of `member`, which it sets without being called again.
    var isObserving = false
    /// For a default argument, the call that `#line` and its like describe.
    var callSite: CodePlace?

    init(_ context: LexicalContext) { self.context = context }

    /// For a closure or a local function, which shares `self` and the generic arguments of the code around it.
    init(_ context: LexicalContext, inside outer: Activation) {
        self.context = context
        selfSlot = outer.selfSlot
        selfType = outer.selfType
        generics = outer.generics
        member = outer.member
    }
}

/// The names that one pair of braces declares.
final class Scope {
    let parent: Scope?
    let activation: Activation
    var variables: [(name: String, slot: Slot)] = []
    /// Local functions and types, and variables that are more than storage.
    var declared: [MemberInfo] = []
    var deferred: [BodyNode] = []
    /// Whether what it declares is global.
    var isTopLevel = false

    init(_ activation: Activation, parent: Scope? = nil) {
        self.activation = activation
        self.parent = parent
    }

    func child() -> Scope { Scope(activation, parent: self) }

    var context: LexicalContext {
        var context = activation.context
        context.scope = self
        return context
    }

    var source: SourceText { activation.context.source }

    func ownSlot(named name: String) -> Slot? {
        var position = variables.count
        while position > 0 {
            position -= 1
            if variables[position].name == name { return variables[position].slot }
        }
        return nil
    }

    func slot(named name: String) -> Slot? { ownSlot(named: name) ?? parent?.slot(named: name) }
}

/// How a statement ended.
enum Completion {
    case normal
    case returned(SwiftValue)
    case left(label: String?)
    case proceeded(label: String?)
    case fellThrough
}

/// Asks a statement for its value, as when it is the whole body of a function.
struct Yield {
    let type: SwiftType?
}
