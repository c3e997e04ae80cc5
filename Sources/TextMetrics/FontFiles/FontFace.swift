import Synchronization

/// One face of a font file of the project's, which measures text as iOS would.
package final class FontFace: Hashable, @unchecked Sendable {
    private static let mostRemembered = 4096

    package let path: String
    /// Its PostScript name first, and then the others that it answers to.
    let names: [String]
    let family: String
    /// In ems. Observed: iOS takes them from the `hhea` table.
    let ascender, descender, gap: Double
    /// Whether it is all that its file holds, so that a browser given the file draws this face.
    package let isWholeFile: Bool
    private let library: HarfBuzz
    /// It is never changed once it is made, and so may shape on any thread.
    private let font: HarfBuzz.Object
    private let unitsPerEm: Double
    private let shaped = Mutex<[String: [Double?]]>([:])

    /// Every face of the file, and every named instance of a variable one. Empty for a file that is damaged.
    static func all(at path: String, with library: HarfBuzz) -> [FontFace] {
        let blob = library.blobFromFile(path)
        defer { library.destroyBlob(blob) }
        let count = min(library.faceCount(blob), 256)
        return (0..<count).flatMap { index -> [FontFace] in
            let face = library.makeFace(blob, index)
            defer { library.destroyFace(face) }
            let instances: [UInt32?] = [nil] + (0..<min(library.instanceCount(face), 256)).map { $0 }
            return instances.compactMap {
                FontFace(face, instance: $0, isAlone: count == 1, path: path, library: library)
            }
        }
    }

    private init?(_ face: HarfBuzz.Object, instance: UInt32?, isAlone: Bool, path: String, library: HarfBuzz) {
        let (header, units) = (library.start(of: "hhea", in: face), Double(library.unitsPerEm(face)))
        guard let own = library.string(6, of: face), header.count >= 36, library.glyphCount(face) > 0,
            ["hmtx", "cmap"].allSatisfy({ !library.start(of: $0, in: face).isEmpty })
        else { return nil }
        let metric = { (offset: Int) in
            Double(Int16(bitPattern: UInt16(header[offset]) << 8 | UInt16(header[offset + 1]))) / units
        }
        guard metric(4) > 0 else { return nil }
        (ascender, descender, gap) = (metric(4), abs(metric(6)), max(metric(8), 0))
        family = library.string(16, of: face) ?? library.string(1, of: face) ?? own
        font = library.makeFont(face)
        if let instance {
            library.setInstance(font, instance)
            let style = library.string(library.instanceStyleName(face, instance), of: face)?.filter { $0 != " " } ?? ""
            let stem = (library.string(25, of: face) ?? family).filter { $0 != " " }
            // Observed: Xcode names an instance that has no name of its own after the default one.
            names = [
                library.string(library.instancePostScriptName(face, instance), of: face), "\(stem)-\(style)",
                "\(own)_\(style)",
            ].compactMap { $0 }
        } else {
            names = [own, library.string(4, of: face)].compactMap { $0 }
        }
        (self.path, self.library, unitsPerEm, isWholeFile) = (path, library, units, isAlone && instance == nil)
    }

    deinit { library.destroyFont(font) }

    /// How far each scalar moves the pen, in ems; `nil` for one that the font lacks. A ligature's width is shared out.
    func advances(of text: String) -> [Double?] {
        if let known = shaped.withLock({ $0[text] }), known.count == text.unicodeScalars.count { return known }
        let scalars = text.unicodeScalars.map(\.value)
        var (advances, start) = ([Double?](), 0)
        // HarfBuzz shapes one script at a time. Those that join their letters each have a block of their own.
        let script = { (scalar: UInt32) in
            (0x590..<0x1100).contains(scalar) ? scalar >> 7 | (scalar >> 8 == 6 ? 1 : 0) : 0
        }
        while start < scalars.count {
            let end =
                scalars[start...].firstIndex { $0 > 0x40 && script($0) != script(scalars[start]) } ?? scalars.count
            advances += shape(Array(scalars[start..<end]))
            start = end
        }
        shaped.withLock {
            if $0.count >= Self.mostRemembered { $0 = [:] }
            $0[text] = advances
        }
        return advances
    }

    private func shape(_ scalars: [UInt32]) -> [Double?] {
        let buffer = library.makeBuffer()
        defer { library.destroyBuffer(buffer) }
        library.addScalars(buffer, scalars, Int32(clamping: scalars.count), 0, -1)
        library.guessProperties(buffer)
        library.shape(font, buffer, nil, 0)
        var count: UInt32 = 0
        guard let glyphs = library.glyphs(buffer, &count), let positions = library.positions(buffer, &count) else {
            return scalars.map { _ in nil }
        }
        var clusters: [Int: Double] = [:]
        for index in 0..<Int(count) {
            clusters[Int(glyphs[5 * index + 2]), default: 0] +=
                glyphs[5 * index] == 0 ? .nan : Double(positions[5 * index])
        }
        let starts = clusters.keys.sorted()
        var advances = [Double?](repeating: 0, count: scalars.count)
        for (start, end) in zip(starts, starts.dropFirst() + [scalars.count]) where start < end && end <= scalars.count
        {
            let share = (clusters[start] ?? 0) / unitsPerEm / Double(end - start)
            for index in start..<end { advances[index] = share.isNaN ? nil : share }
        }
        return advances
    }

    package static func == (a: FontFace, b: FontFace) -> Bool { a === b }
    package func hash(into hasher: inout Hasher) { hasher.combine(path) }
}
