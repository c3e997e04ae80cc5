extension Sequence {
    /// The first element with each key, in their order.
    @inlinable package func distinct<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }
}

extension Sequence where Element: Hashable {
    @inlinable package func distinct() -> [Element] { distinct { $0 } }
}
