import ProjectFiles
import UIModel

/// Conflicts with a frame that was fixed from outside: by a mask, a container or an early layout pass.
extension Suspects {
    var maskLeftOn: Cause? {
        let masks = members.filter { $0.maker == .mask && isAlsoConstrained(subject(of: $0)) }.sorted { $0.id < $1.id }
        let views = masks.map(subject).reduce(into: [ViewID]()) { if !$0.contains($1) { $0.append($1) } }
        guard let view = views.first else { return nil }
        let (name, all) = (model.name(of: view), listed(views.map(model.name), conjunction: "or", limit: 4))
        return Cause(
            kind: .maskLeftOn,
            summary:
                "translatesAutoresizingMaskIntoConstraints is still on for \(listed(views.map(model.name), limit: 4)), "
                + "so a fixed frame competes with the app's constraints",
            advice: "set translatesAutoresizingMaskIntoConstraints = false on \(all) before activating its constraints",
            cure: Cause.Cure(
                remedies: masks.filter { subject(of: $0) == view }.map { .deactivate($0.id) },
                meaning: "as turning off the mask of \(name) would"))
    }

    var imposedSize: Cause? {
        let imposed = members.filter { member in
            member.fixesSize
                && ([.container, .temporarySize, .fitting, .mask].contains(member.maker)
                    || isUnlabelledContainerSize(member))
        }
        // Where a cell gives both, its height is the one that can follow the content.
        guard let size = imposed.first(where: { $0.equation.first.attribute == .height }) ?? imposed.first else {
            return nil
        }
        let (view, attribute) = (subject(of: size), size.equation.first.attribute)
        let (name, given) = (model.name(of: view), size.equation.constant.text)
        func cure(_ meaning: String) -> Cause.Cure? {
            fittingConstant(of: size).map { Cause.Cure(remedies: [.setConstant(size.id, $0)], meaning: meaning) }
        }

        if size.equation.constant == 0 || size.maker == .temporarySize || size.maker == .fitting {
            let (summary, remedy) = beforeSizing(size, name: name)
            let sized = cure("as a real \(attribute) for \(name) would")
            return Cause(
                kind: .notSizedYet, summary: summary,
                advice: lowering.map { "\($0), or \(remedy)" } ?? remedy,
                cure: own.isEmpty ? sized : nil, secondCure: sized,
                yielding: "only while \(name) is too small")
        }
        let needed = fittingConstant(of: size)
        if size.maker != .mask, let needed, abs(needed - size.equation.constant) <= 1, let lowering {
            return Cause(
                kind: .rounding,
                summary:
                    "the \(attribute) of \(name) is off by only \(abs(needed - size.equation.constant).text), which is "
                    + "usually pixel rounding or a table's separator",
                advice: lowering, yielding: "too little to see")
        }
        if isCell(view), attribute == .height {
            let isDefault = size.equation.constant == 44
            return Cause(
                kind: .cellSize,
                summary: "the table or collection view made \(name) \(given) high"
                    + (isDefault ? ", the default row height," : "") + " whatever its content needs",
                advice:
                    "let the row size itself: rowHeight = UITableView.automaticDimension, an estimatedRowHeight, and no "
                    + "fixed height from the delegate (in a collection view, an estimated item size)"
                    + (lowering.map { ". If it does already, \(given) is a passing height: \($0)" } ?? ""),
                cure: cure("as a self-sizing row would"), yielding: "this only silences the log")
        }
        let source = size.maker == .mask ? "its frame" : "its container"
        return Cause(
            kind: .containerSize,
            summary: "\(name) gets a \(attribute) of \(given) from \(source), and the constraints inside it "
                + (needed.map { "are made for \($0.text)" } ?? "cannot fit that"),
            advice: own.isEmpty
                ? "give \(name) a \(attribute) that fits, or let its stack view's members differ in size"
                : "leave one length free to follow the \(attribute): \(relaxing(own))",
            cure: own.isEmpty ? cure("as a container of that \(attribute) would") : nil)
    }

    private func beforeSizing(_ size: Member, name: String) -> (summary: String, remedy: String) {
        let (attribute, given) = (size.equation.first.attribute, size.equation.constant.text)
        return switch size.maker {
        case .temporarySize:
            (
                "layout was forced while \(name) still had a temporary \(attribute) of \(given)",
                "call layoutIfNeeded() only once \(name) is in a window or has a frame"
            )
        case .fitting:
            (
                "\(name) was measured with systemLayoutSizeFitting at a required \(attribute) of \(given)",
                "pass the real \(attribute) as the target"
            )
        case .mask:
            (
                "\(name) is placed by its frame, whose \(attribute) was still 0",
                "give \(name) a real frame before it is laid out (if its content should size it, turn off its "
                    + "translatesAutoresizingMaskIntoConstraints)"
            )
        default:
            (
                (size.maker == .container
                    ? "" : "\(model.name(of: size.id)) is very likely UIKit's, with its identifier hidden by Masonry: ")
                    + "the container of \(name) gave it a \(attribute) of 0, as it does before sizing a view or to collapse one",
                "give \(name) a first frame that is large enough"
            )
        }
    }

    private func isCell(_ view: ViewID) -> Bool {
        let kinds: [ViewKind] = [.tableViewCell, .collectionViewCell, .collectionReusableView]
        return kinds.contains(model[view].kind)
            || ["Cell", "HeaderFooter"].contains { model[view].className.contains($0) }
    }

    /// Whether the app also places or sizes the view. The mask of a content view, root view or window only carries the
    /// container's size, and must stay on.
    private func isAlsoConstrained(_ view: ViewID) -> Bool {
        guard !model[view].isPrivate, model[view].controller == nil, model[view].kind != .window, !isCell(view) else {
            return false
        }
        // A real size with no position is also what the top of a subtree has, whose superview is only a guess.
        let masks = members.filter { $0.maker == .mask && subject(of: $0) == view }
        let mayBeTop =
            model[view].printed?.superview ?? .assumed == .assumed
            && masks.allSatisfy { $0.fixesSize && $0.equation.constant > 0 }
        return members.contains { member in
            guard member.maker == .app || member.maker == .stack else { return false }
            let (first, second) = model.owners(of: member.equation)
            guard let second, second != first else { return member.equation.first.item == .view(view) }
            return !mayBeTop && (first == view || second == view)
                && !model.isDescendant(first == view ? second : first, of: view)
        }
    }
}
