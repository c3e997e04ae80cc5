/// One reversible change to the interpreter's state. `swap()` exchanges the old state with the new, so it undoes the
/// change, and redoes it when called again. Undo changes in the reverse of the order in which they came.
package protocol HeapChange: AnyObject {
    func swap()
}

/// Decides which changes the host must hear of.
final class HeapJournal {
    var epoch = 0
    var record: ((any HeapChange) -> Void)?

    func willChange(_ slot: Slot) {
        slot.wasWritten = true
        guard slot.epoch != epoch else { return }
        slot.epoch = epoch
        record?(SlotChange(slot, journal: self))
    }

    private final class SlotChange: HeapChange {
        let slot: Slot
        var value: SwiftValue
        let journal: HeapJournal

        init(_ slot: Slot, journal: HeapJournal) {
            self.slot = slot
            self.journal = journal
            value = slot.value
        }

        func swap() {
            Swift.swap(&slot.value, &value)
            journal.epoch += 1
        }
    }
}

/// The storage of a variable or of an object's property.
final class Slot {
    var value: SwiftValue
    var type: SwiftType?
    /// For a parameter of a generic type, all that the function knows of it: a class, or `Any`.
    var bound: SwiftType?
    var name = ""
    var role = StoredObject.Role.local
    var isConstant = false
    var wasWritten = false
    /// The checkpoint in which it was made or last logged.
    var epoch: Int

    /// A slot of the default epoch is logged at its first change, as if it had always existed.
    init(_ value: SwiftValue, type: SwiftType? = nil, epoch: Int = -1) {
        self.value = value
        self.type = type
        self.epoch = epoch
    }
}

/// State that is logged whole, once in each checkpoint in which it changes.
final class Journaled<State> {
    private(set) var value: State
    private var epoch = -1
    var afterSwap: (() -> Void)?

    init(_ value: State) { self.value = value }

    func update(in journal: HeapJournal, _ change: (inout State) -> Void) {
        if epoch != journal.epoch {
            epoch = journal.epoch
            journal.record?(Change(self, journal: journal))
        }
        change(&value)
    }

    private final class Change: HeapChange {
        let box: Journaled
        var value: State
        let journal: HeapJournal

        init(_ box: Journaled, journal: HeapJournal) {
            self.box = box
            self.journal = journal
            value = box.value
        }

        func swap() {
            Swift.swap(&box.value, &value)
            journal.epoch += 1
            box.afterSwap?()
        }
    }
}
