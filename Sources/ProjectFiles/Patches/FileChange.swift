import Foundation

/// New contents for one file, with those that they were made from.
package struct FileChange: Equatable, Sendable {
    /// As it was given.
    package let path: String
    package let old: Data
    /// Only what differs is kept, since each fix of each finding has a change of its own.
    private let range: Range<Int>
    private let replacement: Data

    package init(path: String, old: Data, new: Data) {
        let (before, after) = (Array(old), Array(new))
        let head = zip(before, after).prefix { $0 == $1 }.count
        let tail = zip(before[head...].reversed(), after[head...].reversed()).prefix { $0 == $1 }.count
        (self.path, self.old) = (path, old)
        (range, replacement) = (head..<before.count - tail, Data(after[head..<after.count - tail]))
    }

    package var new: Data { old.prefix(range.lowerBound) + replacement + old.dropFirst(range.upperBound) }
    package var isEmpty: Bool { range.isEmpty && replacement.isEmpty }

    /// The file, if it is still as it was read and can be replaced.
    func checkedFile() throws(Refusal) -> OutputFile {
        let place = Origin(file: path, line: 0)
        let stale = Refusal(
            "the file has changed on disk since it was read, so it is left alone", notes: ["read it again"], at: place)
        let present = try InputFile.data(found: path)
        guard present == old else {
            guard try InputFile.text(from: present, path: path) == InputFile.text(from: old, path: path) else {
                throw stale
            }
            throw Refusal("the file is not UTF-8 with LF or CRLF line ends, so it is left alone", at: place)
        }
        guard FileManager.default.isWritableFile(atPath: path) else {
            throw Refusal("the file is read-only, so it is left alone", at: place)
        }
        let kind = OutputFile.Kind("a source file", suffix: "") { [old] contents, _ throws(Refusal) in
            guard contents == old else { throw stale }
            return true
        }
        return try OutputFile(path, as: kind)
    }
}

extension [FileChange] {
    /// Every file is checked before any is written, and each is replaced in one step.
    package func write() throws(Refusal) {
        let files = try map { (change) throws(Refusal) in try change.checkedFile() }
        for (index, file) in files.enumerated() {
            do {
                try file.write(bytes: [UInt8](self[index].new))
            } catch var refusal {
                if index > 0 { refusal.notes.append("already written: \(listed(prefix(index).map(\.path), limit: 4))") }
                throw refusal
            }
        }
    }
}
