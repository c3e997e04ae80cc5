/// A TrueType file with no outlines, in 1,000 units to the em: `A` is 700 wide and `V` 600, and `AV` is 100 closer. Its
/// lines reach 900 above the baseline and 300 below.
package func tinyFont(named name: String) -> [UInt8] {
    func words(_ numbers: Int...) -> [UInt8] {
        numbers.flatMap { [UInt8(truncatingIfNeeded: $0 >> 8), UInt8(truncatingIfNeeded: $0)] }
    }
    let spelled = name.utf16.flatMap { words(Int($0)) }
    let groups = words(0, 0x41, 0, 0x41, 0, 1) + words(0, 0x56, 0, 0x56, 0, 2)
    let tables: [(tag: String, bytes: [UInt8])] = [
        ("cmap", words(0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + groups.count, 0, 0, 0, 2) + groups),
        ("head", words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000) + [UInt8](repeating: 0, count: 36)),
        ("hhea", words(1, 0, 900, -300, 0, 700, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 3)),
        ("hmtx", words(500, 0, 700, 0, 600, 0)),
        ("kern", words(0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 2, -100)),
        ("maxp", words(0, 0x5000, 3, 0)),
        ("name", words(0, 1, 18, 3, 1, 0x409, 6, spelled.count, 0) + spelled),
    ]
    var (file, offset) = (words(1, 0, tables.count, 64, 2, 48), 12 + 16 * tables.count)
    for (tag, bytes) in tables {
        file += tag.utf8 + words(0, 0, 0, offset, 0, bytes.count)
        offset += bytes.count
    }
    return file + tables.flatMap(\.bytes)
}
