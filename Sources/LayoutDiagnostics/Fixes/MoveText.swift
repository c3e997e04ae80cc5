import LayoutEngine
import ProjectFiles
import UIModel

/// What a change moves, in words.
struct MoveText {
    let model: Model

    /// "card grows by 18 and name moves down 9", naming at most two views; resized ones come first.
    func describe(_ moves: [Move]) -> String {
        let (shown, limit) = (moves.filter { !model[$0.view].isPrivate }, 2)
        guard !shown.isEmpty else { return "nothing moves" }
        let resized = shown.lazy.filter { $0.from.size != $0.to.size }.prefix(limit)
        let named = (Array(resized) + shown.lazy.filter { $0.from.size == $0.to.size }.prefix(limit)).prefix(limit)
        let others = shown.count - named.count
        return listed(named.map(describe) + (others > 0 ? ["\(others) more \(others == 1 ? "moves" : "move")"] : []))
    }

    private func describe(_ move: Move) -> String {
        let (from, to, name) = (move.from, move.to, model.name(of: move.view))
        let resized = Axis.allCases.filter { from.size[$0] != to.size[$0] }
        if resized.count == 2 { return "\(name) becomes \(to.size.text)" }
        if let axis = resized.first {
            let change = to.size[axis] - from.size[axis]
            let words = axis == .horizontal ? ("widens", "narrows") : ("grows", "shrinks")
            return "\(name) \(change > 0 ? words.0 : words.1) by \(abs(change).text)"
        }
        let (across, down) = (to.minX - from.minX, to.minY - from.minY)
        if across != 0, down != 0 { return "\(name) moves to \(to.origin.text)" }
        let direction = across > 0 ? "right" : across < 0 ? "left" : down > 0 ? "down" : "up"
        return "\(name) moves \(abs(across + down).text) \(direction)"
    }
}
