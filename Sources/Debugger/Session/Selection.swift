import UIModel

/// A place in a responder chain, which `next`, `up`, `down` and `bt` treat as LLDB treats a stack.
struct Selection {
    /// Frame 0.
    var first: Object
    var index = 0
}

extension Session {
    /// The selected chain as it is now. Until something is selected, it starts at the first responder, or else at the
    /// view of the frontmost controller.
    var selectedChain: (chain: [Object], index: Int) {
        if let selection, model.exists(selection.first) {
            let chain = runtime.responders.responderChain(from: selection.first)
            return (chain, min(selection.index, chain.count - 1))
        }
        let front = model.frontmostController.flatMap { model[$0].loadedView } ?? model.window
        return (runtime.responders.responderChain(from: model.state.firstResponder ?? .view(front)), 0)
    }

    var selectedResponder: Object {
        let (chain, index) = selectedChain
        return chain[index]
    }
}
