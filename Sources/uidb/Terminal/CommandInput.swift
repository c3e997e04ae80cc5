/// Where typed commands come from.
protocol CommandInput: AnyObject {
    /// `nil` at the end of input.
    ///
    /// - Throws: `CancellationError` after Ctrl-C.
    func readCommand() throws -> String?

    /// The lines that follow a command, up to the marker.
    func readBlock(until marker: String) throws -> [String]

    /// The next line of Swift that has a bracket open.
    func readContinuation() throws -> String?
}
