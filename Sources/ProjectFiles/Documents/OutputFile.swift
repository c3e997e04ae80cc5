import Foundation

/// The one way that a user's file is written.
///
/// Make one before the work, so that a bad path is refused at once, and write when all has gone well.
package struct OutputFile: Sendable {
    /// What is written, and so what may be replaced.
    package struct Kind: Sendable {
        /// With its article: `a baseline`.
        let name: String
        /// The extension that such a file usually has.
        package let suffix: String
        let recognizes: @Sendable (_ contents: Data, _ path: String) throws(Refusal) -> Bool

        /// `recognizes` throws for a file of the kind whose version is not known.
        package init(
            _ name: String, suffix: String,
            recognizes: @escaping @Sendable (_ contents: Data, _ path: String) throws(Refusal) -> Bool
        ) {
            self.name = name
            self.suffix = suffix
            self.recognizes = recognizes
        }
    }

    /// As it was given.
    package let path: String
    private let kind: Kind
    private let fence: String?

    /// - Parameter fence: Where someone else chose the path, the folder that it must not leave.
    package init(_ path: String, as kind: Kind, within fence: String? = nil) throws(Refusal) {
        self.path = path
        self.kind = kind
        self.fence = fence
        _ = try checkedTarget()
    }

    /// Replaces the file in one step, so that a full disk or a kill leaves the old one whole. A link stays a link, and
    /// the file keeps its mode and owner.
    package func write(_ text: String) throws(Refusal) { try write(bytes: Array(text.utf8)) }

    func write(bytes text: [UInt8]) throws(Refusal) {
        // The file may have changed while the text was made.
        let (target, old) = try checkedTarget()
        // A device such as /dev/stdout must be written to, and not replaced.
        if let old, !old.isRegular { return try send(text, to: open(path, O_WRONLY | O_CLOEXEC)) { _ in true } }
        let draft = "\(InputFile.folder(of: target))/.uidb-\(UUID().uuidString)"
        defer { unlink(draft) }
        try send(text, to: open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old == nil ? 0o666 : 0o600)) { file in
            if let old {
                // Only root may give a file away, and some file systems have no modes.
                if fchown(file, old.st_uid, old.st_gid) != 0 { _ = fchown(file, .max, old.st_gid) }
                fchmod(file, old.st_mode & 0o7777)
            }
            return fsync(file) == 0 && rename(draft, target) == 0
        }
    }

    private func send(_ text: [UInt8], to file: Int32, finish: (Int32) -> Bool) throws(Refusal) {
        guard file >= 0 else { throw failure(errno) }
        defer { close(file) }
        if let code = Self.send(text, to: file) { throw failure(code) }
        guard finish(file) else { throw failure(errno) }
    }

    /// Where the path leads, and what is there now.
    private func checkedTarget() throws(Refusal) -> (path: String, old: stat?) {
        var status = stat()
        let old = stat(path, &status) == 0 ? status : nil
        guard old != nil || errno == ENOENT else { throw failure(errno) }
        let target = try resolved(path)
        if let fence {
            let folder = try resolved(fence).split(separator: "/")
            guard target.split(separator: "/").starts(with: folder), old?.isRegular != false else {
                throw refusal("a recording may write only to files in its own folder")
            }
            // By another name it could be one that some other program runs.
            guard target.lowercased().hasSuffix(".\(kind.suffix)") else {
                throw refusal("a recording may write \(kind.name) only to a .\(kind.suffix) file")
            }
        }
        guard let old else { return (target, nil) }
        if old.st_mode & S_IFMT == S_IFDIR { throw refusal("this is a folder, not a file") }
        guard old.isRegular, old.st_size > 0 else { return (target, old) }
        // Mapped, because uidb's own pages may be larger than the files that it reads.
        guard let contents = try? Data(contentsOf: URL(fileURLWithPath: target), options: .alwaysMapped) else {
            throw refusal("the file cannot be read, so it is left alone")
        }
        guard try kind.recognizes(contents, path) else {
            throw refusal(
                "this is not \(kind.name), so it is left alone",
                notes: ["name a new .\(kind.suffix) file, or remove this one"])
        }
        return (target, old)
    }

    /// The absolute path with no link in it. Unlike `realpath`, it follows a last link to a file that is yet to be made.
    private func resolved(_ path: String) throws(Refusal) -> String {
        if let real = realpath(path, nil) {
            defer { free(real) }
            return String(cString: real)
        }
        guard errno == ENOENT else { throw failure(errno) }
        let slash = path.utf8.lastIndex(of: UInt8(ascii: "/"))
        let name = slash.map { String(path.unicodeScalars[$0...].dropFirst()) } ?? path
        let parent = slash.map { String(path.unicodeScalars[...$0]) } ?? "./"
        guard !name.isEmpty, InputFile.isFolder(parent) else { throw failure(ENOENT) }
        guard let link = try? FileManager.default.destinationOfSymbolicLink(atPath: path) else {
            return try resolved(parent) + "/" + name
        }
        return try resolved(link.utf8.first == UInt8(ascii: "/") ? link : parent + link)
    }

    private func refusal(_ message: String, notes: [String] = []) -> Refusal {
        Refusal(message, notes: notes, at: Origin(file: path, line: 0))
    }

    private func failure(_ code: Int32) -> Refusal {
        refusal("the file cannot be written: \(String(cString: strerror(code)))")
    }

    /// Writes all the bytes, and returns the `errno` of a failure.
    package static func send(_ bytes: [UInt8], to descriptor: Int32) -> Int32? {
        var rest = bytes[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
            if count >= 0 {
                rest = rest.dropFirst(count)
            } else if errno == EAGAIN {
                var writable = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
                poll(&writable, 1, -1)
            } else if errno != EINTR {
                return errno
            }
        }
        return nil
    }
}

extension stat {
    var isRegular: Bool { st_mode & S_IFMT == S_IFREG }
}
