/// What a value hashes as.
enum HashKey: Hashable {
    case integer(Int)
    case real(Double)
    case text(String)
    case identity(ObjectIdentifier)
    case host(AnyHashable)
    case list([HashKey])
    case unordered(Set<HashKey>)
}

/// A dictionary or a set, which iterates in the order of insertion so that the same input gives the same bytes.
package struct OrderedTable {
    package private(set) var keys: [SwiftValue] = []
    package var values: [SwiftValue] = []
    private(set) var hashes: [HashKey] = []
    private var positions: [HashKey: Int] = [:]
    var keyType: SwiftType?
    var valueType: SwiftType?

    init(keyType: SwiftType? = nil, valueType: SwiftType? = nil) {
        self.keyType = keyType
        self.valueType = valueType
    }

    var count: Int { keys.count }

    func position(of hash: HashKey) -> Int? { positions[hash] }

    subscript(hash: HashKey) -> SwiftValue? { positions[hash].map { values[$0] } }

    mutating func put(_ key: SwiftValue, hash: HashKey, value: SwiftValue = .void) {
        if let position = positions[hash] { return values[position] = value }
        positions[hash] = keys.count
        keys.append(key)
        hashes.append(hash)
        values.append(value)
    }

    /// Costs as much as the entries after the one removed.
    mutating func remove(_ hash: HashKey) -> (key: SwiftValue, value: SwiftValue)? {
        guard let position = positions.removeValue(forKey: hash) else { return nil }
        hashes.remove(at: position)
        for later in position..<hashes.count { positions[hashes[later]] = later }
        return (keys.remove(at: position), values.remove(at: position))
    }

    func filter(_ isKept: (Int) throws -> Bool) rethrows -> OrderedTable {
        var kept = OrderedTable(keyType: keyType, valueType: valueType)
        for position in keys.indices where try isKept(position) {
            kept.put(keys[position], hash: hashes[position], value: values[position])
        }
        return kept
    }
}
