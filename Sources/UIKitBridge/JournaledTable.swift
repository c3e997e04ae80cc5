import UIModel

/// A dictionary whose changes are in a model's journal.
final class JournaledTable<Key: Hashable, Value> {
    private unowned let model: Model
    private var storage: [Key: Value] = [:]

    init(_ model: Model) {
        self.model = model
    }

    subscript(key: Key) -> Value? {
        get { storage[key] }
        set {
            let change = Change(table: self, key: key, value: newValue)
            change.swap()
            model.note(change)
        }
    }

    private final class Change: OutsideChange {
        let table: JournaledTable
        let key: Key
        var value: Value?

        init(table: JournaledTable, key: Key, value: Value?) {
            (self.table, self.key, self.value) = (table, key, value)
        }

        func swap() { Swift.swap(&table.storage[key], &value) }
    }
}
