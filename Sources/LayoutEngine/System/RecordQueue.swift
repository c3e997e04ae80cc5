import UIModel

/// Records waiting for work, each at most once, in the order of their first arrival.
struct RecordQueue<Record> {
    private(set) var members: [RecordID<Record>] = []
    private var isMember: [Bool] = []

    var isEmpty: Bool { members.isEmpty }

    mutating func add(_ id: RecordID<Record>) {
        if id.index >= isMember.count { isMember += repeatElement(false, count: 2 * id.index + 1 - isMember.count) }
        guard !isMember[id.index] else { return }
        isMember[id.index] = true
        members.append(id)
    }

    mutating func add(_ ids: some Sequence<RecordID<Record>>) {
        for id in ids { add(id) }
    }

    mutating func take() -> [RecordID<Record>] {
        for id in members { isMember[id.index] = false }
        defer { members = [] }
        return members
    }
}
