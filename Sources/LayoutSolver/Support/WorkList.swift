/// A set of indices in the order of their insertion. Emptying it costs only what it holds.
struct WorkList {
    private(set) var members: [Index] = []
    private var isMember: [Bool] = []

    var isEmpty: Bool { members.isEmpty }

    func contains(_ index: Index) -> Bool { index < isMember.count && isMember[index] }

    mutating func reserveCapacity(_ count: Int) { members.reserveCapacity(count) }

    @inline(__always)
    mutating func insert(_ index: Index) {
        if index >= isMember.count { grow(toHold: index) }
        if isMember[index] { return }
        isMember[index] = true
        members.append(index)
    }

    mutating func removeAll() {
        for index in members { isMember[index] = false }
        members.removeAll(keepingCapacity: true)
    }

    /// Empties the list and returns what it held.
    mutating func drain() -> [Index] {
        for index in members { isMember[index] = false }
        defer { members = [] }
        return members
    }

    @inline(never)
    private mutating func grow(toHold index: Index) {
        isMember.append(contentsOf: repeatElement(false, count: 2 * Int(index) + 64 - isMember.count))
    }
}
