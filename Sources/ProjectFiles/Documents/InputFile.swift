import Foundation

/// The one way that a user's file is read.
package enum InputFile {
    /// `-` is standard input.
    package static func data(at path: String) throws(Refusal) -> Data {
        let place = Origin(file: path, line: 0)
        guard path == "-" || FileManager.default.fileExists(atPath: path) else {
            throw missing(path)
        }
        guard path == "-" || !isFolder(path) else { throw Refusal("this is a folder, not a file", at: place) }
        let data: Data
        do {
            let handle =
                path == "-" ? FileHandle.standardInput : try FileHandle(forReadingFrom: URL(fileURLWithPath: path))
            // One byte past the limit is enough to know, even of a device that never ends.
            data = try handle.read(upToCount: Limit.fileBytes + 1) ?? Data()
        } catch {
            throw Refusal("the file cannot be read: \(error.localizedDescription)", at: place)
        }
        guard data.count <= Limit.fileBytes else {
            throw Refusal("the file is larger than the limit of 64 MB", at: place)
        }
        return data
    }

    /// The file as UTF-8 text, without a byte-order mark.
    package static func text(at path: String) throws(Refusal) -> String {
        try text(from: data(at: path), path: path)
    }

    package static func text(from data: Data, path: String) throws(Refusal) -> String {
        String(decoding: try utf8(data, path: path), as: UTF8.self)
    }

    /// The bytes of the text, without a byte-order mark.
    package static func utf8(_ data: Data, path: String) throws(Refusal) -> Data {
        guard !data.starts(with: [0xff, 0xfe]), !data.starts(with: [0xfe, 0xff]) else {
            throw Refusal("the file is UTF-16; save it as UTF-8", at: Origin(file: path, line: 0))
        }
        let text = data.starts(with: [0xef, 0xbb, 0xbf]) ? data.dropFirst(3) : data
        // Lines that end in a bare return, as a terminal sends them, would all be taken for the first.
        guard text.withUnsafeBytes({ !$0.contains(0x0a) && $0.contains(0x0d) }) else { return text }
        return text.withUnsafeBytes { Data($0.map { $0 == 0x0d ? 0x0a : $0 }) }
    }

    /// Split at LF or CRLF, each without its trailing spaces. A final newline adds no line.
    package static func lines(of text: String) -> [String] {
        var text = text
        return text.withUTF8(lines(in:))
    }

    package static func lines(from data: Data, path: String) throws(Refusal) -> [String] {
        try utf8(data, path: path).withUnsafeBytes { lines(in: $0.bindMemory(to: UInt8.self)) }
    }

    private static func lines(in bytes: UnsafeBufferPointer<UInt8>) -> [String] {
        var lines: [String] = []
        var start = 0
        while let base = bytes.baseAddress, start < bytes.count {
            let found = memchr(base + start, 0x0a, bytes.count - start)
            let newline = found.map { UnsafeRawPointer($0) - UnsafeRawPointer(base) } ?? bytes.count
            var end = newline
            while end > start, bytes[end - 1] == 0x0d || bytes[end - 1] == 0x20 || bytes[end - 1] == 0x09 { end -= 1 }
            lines.append(String(decoding: UnsafeBufferPointer(rebasing: bytes[start..<end]), as: UTF8.self))
            start = newline + 1
        }
        return lines
    }

    private static func missing(_ path: String) -> Refusal {
        let url = URL(fileURLWithPath: path)
        let siblings =
            (try? FileManager.default.contentsOfDirectory(atPath: url.deletingLastPathComponent().path)) ?? []
        return Refusal("there is no such file", at: Origin(file: path, line: 0))
            .suggesting(url.lastPathComponent, among: siblings)
    }
}
