import UIModel

/// Writes `Model.frames`: exact frames in, frames on the pixel grid out. It visits only what may have moved.
struct FramePass {
    /// What the pass needs of a view's record. The record is large, and an edit can move thousands of views.
    struct Traits {
        var exists = false
        var isFixed = false
        var isObserved = false
        var isPrinted = false
    }

    private(set) var traits: [Traits] = []
    /// Each view's frame before rounding.
    private(set) var exact: [Rect] = []
    private var rounded: [Rect] = []
    /// How far each view's exact origin lies from its rounded one in the window. Its subviews round from there, so that
    /// edges which meet in the window still meet.
    private var residues: [Point] = []
    /// The frame that each view had when moves were last taken, for those that have changed since.
    private var earlier: [Rect?] = []
    private var changed: [ViewID] = []
    /// The frame-based views whose exact frame changed since their rules were last written.
    var shifted: [ViewID] = []
    var stamps = ChangeStamps()

    mutating func grow(to model: Model) {
        let new = model.frames[exact.count...]
        exact += new
        rounded += new
        residues += repeatElement(.zero, count: new.count)
        earlier += repeatElement(nil, count: new.count)
        traits += repeatElement(Traits(), count: new.count)
        stamps.grow(to: model)
        for index in traits.count - new.count..<traits.count { noteChange(of: ViewID(index: index), in: model) }
    }

    mutating func noteChange(of view: ViewID, in model: Model) {
        let placement = model[view].placement
        traits[view.index] = Traits(
            exists: model[view].identity.exists, isFixed: placement.isFixed, isObserved: placement == .observed,
            isPrinted: model[view].identity.provenance.isObserved)
        stamps.noteChange(of: view, in: model)
    }

    /// Places the views, and whatever below them depends on their size. `solved` gives a constraint-based view's frame.
    mutating func place(_ views: [ViewID], in model: Model, solved: (ViewID) -> Rect?) {
        let scale = model.environment.scale
        var pending = Array(views.reversed())
        while let view = pending.popLast() {
            let residue = model.superview(of: view).map { residues[$0.index] } ?? .zero
            let fixed = traits[view.index].isFixed ? fixedFrame(of: view, in: model) : nil
            let frame = fixed ?? solved(view) ?? model[view].frame
            // A dump's frames are on the grid of a screen whose scale it does not give.
            let isRounded = fixed == nil && !traits[view.index].isObserved
            let new = isRounded ? round(frame, from: residue, scale: scale) : handSet(frame, of: view, in: model)
            let own = Point(x: frame.minX + residue.x - new.minX, y: frame.minY + residue.y - new.minY)
            let old = rounded[view.index]
            let isResized = frame.size != exact[view.index].size || new.size != old.size
            if isResized || abs(own.x - residues[view.index].x) + abs(own.y - residues[view.index].y) > 1e-9 {
                for subview in model.subviews(of: view).reversed() { pending.append(subview) }
            }
            if fixed != nil, frame != exact[view.index] { shifted.append(view) }
            exact[view.index] = frame
            residues[view.index] = own
            rounded[view.index] = new
            model.frames[view.index] = new
            guard new != old else { continue }
            stamps.noteChange(of: view, in: model)
            if earlier[view.index] == nil {
                earlier[view.index] = old
                changed.append(view)
            }
        }
    }

    /// The views whose rounded frame differs from what it was at the last call.
    /// With a test, they are those that pass it, oldest first.
    mutating func takeMoves(where include: ((ViewID) -> Bool)? = nil) -> [Move] {
        var moves: [Move] = []
        moves.reserveCapacity(changed.count)
        if include != nil { changed.sort() }
        for view in changed {
            if let old = earlier[view.index], old != rounded[view.index], traits[view.index].exists,
                include?(view) ?? true
            {
                moves.append(Move(view: view, from: old, to: rounded[view.index]))
            }
            earlier[view.index] = nil
        }
        changed.removeAll(keepingCapacity: true)
        return moves
    }

    /// Makes the next `takeMoves` count from these older frames.
    mutating func restore(_ moves: [Move]) {
        for move in moves {
            if earlier[move.view.index] == nil { changed.append(move.view) }
            earlier[move.view.index] = move.from
        }
    }

    /// The frame of a view that needs no solving.
    private func fixedFrame(of view: ViewID, in model: Model) -> Rect? {
        var superviewSize: Size? { model.superview(of: view).map { exact[$0.index].size } }
        switch model[view].placement {
        case .constraints, .observed, .fitting:
            return nil
        case .system(let placement):
            return model.systemFrames.frame(for: placement, of: view)
        case .fill:
            return superviewSize.map { Rect(size: $0) } ?? model[view].frame
        case .frame:
            var frame = model[view].resizedFrame(in: superviewSize)
            // Observed: a switch takes no other size than its own. A dump has printed the one that it had.
            if model[view].kind == .switch, model[view].printed == nil, model[view].content.release == nil {
                frame.size = model.environment.metrics.switchSize
            }
            return frame
        }
    }

    /// Observed: a frame set by hand is left alone. One that fills its superview takes the superview's rounded size.
    private func handSet(_ frame: Rect, of view: ViewID, in model: Model) -> Rect {
        guard model[view].placement == .fill, let superview = model.superview(of: view) else { return frame }
        return Rect(size: model.frames[superview.index].size)
    }

    /// Observed: each edge is rounded, and the size is the difference.
    private func round(_ frame: Rect, from residue: Point, scale: Double) -> Rect {
        let (x, y) = (frame.minX + residue.x, frame.minY + residue.y)
        let (left, top) = (x.roundedToPixel(scale: scale), y.roundedToPixel(scale: scale))
        let (right, bottom) = (
            (x + frame.width).roundedToPixel(scale: scale), (y + frame.height).roundedToPixel(scale: scale)
        )
        // Rounding the difference again removes float noise, so equal sizes compare equal wherever they lie.
        return Rect(
            x: left, y: top, width: (right - left).roundedToPixel(scale: scale),
            height: (bottom - top).roundedToPixel(scale: scale))
    }
}

package struct Move: Equatable, Sendable {
    package var view: ViewID
    package var from: Rect
    package var to: Rect
}
