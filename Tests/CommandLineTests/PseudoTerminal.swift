import Foundation
import Testing

/// The binary at a terminal of its own. Every wait is for output, with a deadline that only a hang reaches.
final class PseudoTerminal {
    struct Timeout: Error, CustomStringConvertible {
        let description: String
    }

    private static let patience: TimeInterval = 120

    let sandbox: Sandbox
    private var (controller, device): (Int32, Int32) = (0, 0)
    private var process: pid_t = 0
    private var status: Int32?
    /// What has been printed and not yet passed by `expect`.
    private var unread = Data()

    init(_ arguments: [String] = ["-X"], in sandbox: Sandbox? = nil, environment: [String: String] = [:]) throws {
        self.sandbox = try sandbox ?? Sandbox()
        var size = winsize(ws_row: 40, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0)
        try #require(openpty(&controller, &device, nil, nil, &size) == 0)
        for descriptor in [controller, device] { _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC) }
        _ = fcntl(controller, F_SETFL, O_NONBLOCK)
        var name = [CChar](repeating: 0, count: 256)
        try #require(ttyname_r(device, &name, name.count) == 0)

        // The leader of a new session takes the first terminal that it opens as its own, and so gets its Ctrl-C.
        #if canImport(Darwin)
            var attributes: posix_spawnattr_t?
            let newSession = POSIX_SPAWN_SETSID
        #else
            var attributes = posix_spawnattr_t()
            let newSession: Int32 = 0x80
        #endif
        var unblocked = sigset_t()
        sigemptyset(&unblocked)
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        posix_spawnattr_setsigmask(&attributes, &unblocked)
        posix_spawnattr_setflags(&attributes, Int16(newSession | POSIX_SPAWN_SETSIGMASK))
        let script = #"cd "$1" && exec <>"$0" >&0 2>&0 && shift && exec "$UIDB" "$@""#
        let path = String(decoding: name.prefix { $0 != 0 }.map(UInt8.init(truncatingIfNeeded:)), as: UTF8.self)
        let words = (["sh", "-c", script, path, self.sandbox.folder.path] + arguments).map { strdup($0) }
        let variables = self.sandbox.environment.merging(environment) { $1 }.map { strdup("\($0)=\($1)") }
        defer { for pointer in words + variables { free(pointer) } }
        try #require(posix_spawn(&process, "/bin/sh", nil, &attributes, words + [nil], variables + [nil]) == 0)
    }

    deinit {
        if process > 0, status == nil { _ = try? kill() }
        close(controller)
        close(device)
    }

    /// Whether the terminal echoes and gathers lines, as a shell expects to find it.
    var isInLineMode: Bool {
        var modes = termios()
        tcgetattr(device, &modes)
        return modes.c_lflag & tcflag_t(ICANON | ECHO) == tcflag_t(ICANON | ECHO)
    }

    func type(_ keys: String) throws {
        var rest = Array(keys.utf8)[...]
        try wait(for: "the keys to be read") {
            rest = rest.dropFirst(max(rest.withUnsafeBytes { write(controller, $0.baseAddress, $0.count) }, 0))
            return rest.isEmpty
        }
    }

    /// Waits for the text, and returns what came before it.
    @discardableResult
    func expect(_ text: String) throws -> String {
        var found: Range<Data.Index>?
        try wait(for: text.debugDescription) {
            found = unread.range(of: Data(text.utf8))
            return found != nil
        }
        let range = try #require(found)
        defer { unread = Data(unread[range.upperBound...]) }
        return String(decoding: unread[..<range.lowerBound], as: UTF8.self)
    }

    /// Waits for the prompt and types at it.
    func atPrompt(_ keys: String) throws {
        try expect("(uidb) ")
        try type(keys)
    }

    func resize(columns: UInt16) {
        var size = winsize(ws_row: 40, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0)
        _ = ioctl(controller, UInt(TIOCSWINSZ), &size)
    }

    func kill(with signal: Int32 = SIGKILL) throws {
        Foundation.kill(process, signal)
        _ = try exitStatus()
    }

    /// Waits for the process to end. Death by a signal gives its number, negated.
    func exitStatus() throws -> Int32 {
        var raw: Int32 = 0
        try wait(for: "the process to end") { waitpid(process, &raw, WNOHANG) == process }
        let code = raw & 0x7f == 0 ? raw >> 8 : -(raw & 0x7f)
        status = code
        return code
    }

    private func wait(for what: String, until isDone: () -> Bool) throws {
        let deadline = Date(timeIntervalSinceNow: Self.patience)
        while !isDone() {
            guard Date() < deadline else {
                throw Timeout(
                    description:
                        "waited for \(what) after: \(String(decoding: unread.suffix(600), as: UTF8.self).debugDescription)"
                )
            }
            var readable = pollfd(fd: controller, events: Int16(POLLIN), revents: 0)
            poll(&readable, 1, 20)
            var chunk = [UInt8](repeating: 0, count: 1 << 16)
            let count = read(controller, &chunk, chunk.count)
            unread += chunk.prefix(max(count, 0))
        }
    }
}
