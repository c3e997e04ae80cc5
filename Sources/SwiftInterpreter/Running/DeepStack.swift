#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A stack deep enough for anything within the reader's and the interpreter's limits.
package enum DeepStack {
    package static let size = 512 << 20

    /// Runs `work` on a thread with such a stack and waits for it, or runs it in place if this is that thread.
    /// The interpreter does this at each entry, so a host that wraps a whole session or command saves the hops.
    package static func run<Output>(_ work: () throws -> Output) throws -> Output {
        if floor != nil { return try work() }
        var result: Result<Output, any Error> = .failure(CodeFault(.limit, "there is no room for a stack of 512 MB"))
        withoutActuallyEscaping(work) { work in
            let job = Job { result = Result(catching: work) }
            job.runOnNewThread()
            job.work = nil
        }
        return try result.get()
    }

    /// The lowest address that the interpreter's recursion may reach. The rest is left for the parser and the host.
    static var floor: UInt? { pthread_getspecific(key).map { UInt(bitPattern: $0) } }

    @inline(__always) static var currentAddress: UInt {
        var marker = 0
        return withUnsafeMutablePointer(to: &marker) { UInt(bitPattern: $0) }
    }

    private static let key: pthread_key_t = {
        var key = pthread_key_t()
        pthread_key_create(&key, nil)
        return key
    }()

    private final class Job {
        var work: (() -> Void)?

        init(_ work: @escaping () -> Void) { self.work = work }

        func start() {
            pthread_setspecific(key, UnsafeRawPointer(bitPattern: currentAddress - UInt(size / 2)))
            work?()
        }

        func runOnNewThread() {
            var attributes = pthread_attr_t()
            pthread_attr_init(&attributes)
            defer { pthread_attr_destroy(&attributes) }
            pthread_attr_setstacksize(&attributes, size)
            #if canImport(Glibc)
                var thread = pthread_t()
            #else
                var thread: pthread_t?
            #endif
            let status = pthread_create(
                &thread, &attributes,
                { pointer in
                    if let pointer = Optional(pointer) ?? nil {
                        Unmanaged<Job>.fromOpaque(pointer).takeUnretainedValue().start()
                    }
                    return nil
                }, Unmanaged.passUnretained(self).toOpaque())
            if status == 0, let thread = Optional(thread) ?? nil { pthread_join(thread, nil) }
        }
    }
}

/// The bytes that the process holds. Swift cannot ask Glibc for its heap, so on Linux this is the resident size.
func heapBytesInUse() -> Int {
    #if canImport(Glibc)
        guard let file = fopen("/proc/self/statm", "r") else { return 0 }
        defer { fclose(file) }
        var line = [UInt8](repeating: 0, count: 128)
        let count = fread(&line, 1, line.count, file)
        let pages = String(decoding: line[..<count], as: UTF8.self).split(separator: " ").dropFirst().first
        return (pages.flatMap { Int($0) } ?? 0) * sysconf(Int32(_SC_PAGESIZE))
    #else
        var statistics = malloc_statistics_t()
        malloc_zone_statistics(nil, &statistics)
        return statistics.size_in_use
    #endif
}
