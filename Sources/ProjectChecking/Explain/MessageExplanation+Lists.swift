import ConsoleImport
import ProjectFiles
import UIModel

/// The sums in the messages of tables and collection views.
extension LoggedMessage {
    var wordsForItemSize: MessageExplanation.Words {
        let isWidth = says("item width")
        let (side, edges) = isWidth ? ("width", "left and right") : ("height", "top and bottom")
        let source = says("returned by the delegate") ? "sizeForItemAt" : "itemSize"
        let frame = numbers(after: "frame = (")
        let usual =
            "work \(source) out from the collection view's bounds, less its adjustedContentInset and the section insets"
        guard frame.count == 4 else {
            return (
                "an item is too \(isWidth ? "wide" : "tall") for its collection view",
                "its \(side) must fit between the \(edges) insets", usual
            )
        }
        let insets = numbers(after: "adjustedContentInset: {")
        let length = frame[isWidth ? 2 : 3]
        let (start, end) = insets.count == 4 ? (insets[isWidth ? 1 : 0], insets[isWidth ? 3 : 2]) : (0, 0)
        let room = length - start - end
        let sum =
            start == 0 && end == 0
            ? "the collection view's \(side) is \(length.text)"
            : "the collection view's \(side) of \(length.text), less \(edges) insets of \(start.text) and \(end.text), "
                + "leaves \(room.text)"
        let advice =
            length == 0
            ? "\(usual), and invalidate the layout once the collection view has its size"
            : start + end > 0
                ? "\(usual). If the inset is the safe area's and is not wanted, set contentInsetAdjustmentBehavior to .never"
                : "\(usual), and invalidate the layout before the collection view shrinks or rotates"
        return (
            "an item's \(side) can be at most \(room.text), and one is more",
            "\(sum). The section insets, which the log does not give, come off that too", advice
        )
    }

    var wordsForUpdate: MessageExplanation.Words {
        let noun = says("number of sections.") ? "section" : says("item") ? "item" : "row"
        let advice =
            "change the data and tell the list in one step on the main thread, inside performBatchUpdates, with one "
            + "insertion or deletion for each \(noun) that changes. A diffable data source does this counting for you"
        func number(_ pattern: Regex<(Substring, Substring)>) -> Int? {
            text.firstMatch(of: pattern).flatMap { Int($0.1.prefix(9)) }
        }
        let section = number(/(?:in|from|into) section (\d+)/).map { " in section \($0)" } ?? ""
        if let place = text.firstMatch(of: /ttempt to (delete|insert) (\w+) (\d+)/),
            let count = number(/only (?:contains )?(\d+)/)
        {
            let moment = place.1 == "delete" ? "before" : "after"
            return (
                "there is no \(place.2) \(place.3)\(place.2 == "section" ? "" : section) to \(place.1)",
                "\(moment) the update the count is \(count), and indexes start at 0. "
                    + (place.1 == "delete" ? "Deletions count from the old data" : "Insertions count in the new data"),
                advice
            )
        }
        let counts = { (list: [Double]) in Int(min(list.reduce(0, +), 1e9)) }
        var (before, after) = (number(/before the update \((\d+)/), number(/after the update \((\d+)/))
        var (added, removed) = (
            (number(/(\d+) inserted/) ?? 0) + (number(/(\d+) moved in/) ?? 0),
            (number(/(\d+) deleted/) ?? 0) + (number(/(\d+) moved out/) ?? 0)
        )
        let lists = text.matches(of: /counts: \[([\d, ]*)\]/).map { Bytes($0.1.utf8).numbers }
        if lists.count == 2, !says("Insert section"), !says("Delete section") {
            (before, after) = (counts(lists[0]), counts(lists[1]))
            (added, removed) = (text.ranges(of: /Insert (row|item)/).count, text.ranges(of: /Delete (row|item)/).count)
        }
        guard let before, let after, before + added - removed != after else {
            return (
                "a list's updates do not match its data source",
                "the counts before, plus what was inserted and less what was deleted, must give the counts after",
                advice
            )
        }
        let story =
            added + removed == 0
            ? "The data changed and the list was not told, or a reloadData had not taken effect yet"
            : before == after
                ? "The data was not changed before the call, or the list had already counted the new data"
                : "The data changed by \(after - before), and the list was told of \(added - removed)"
        return (
            "the list expects \(counted(before + added - removed, noun))\(section), but the data source has \(after)",
            "\(before) before + \(added) inserted - \(removed) deleted = \(before + added - removed). \(story)", advice
        )
    }
}
