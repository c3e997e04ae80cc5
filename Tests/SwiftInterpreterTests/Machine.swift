import SwiftInterpreter
import SwiftReader

/// An interpreter with a host of one class, `Box`, and a record of what it was told.
final class Machine {
    let interpreter = Interpreter()
    private(set) var output = ""
    private(set) var uses: [UnknownUse] = []
    private(set) var added = 0

    /// `project` is the app's one file.
    init(project: String? = nil) {
        interpreter.hooks.print = { [unowned self] in output += $0 }
        interpreter.hooks.unknownUse = { [unowned self] in uses.append($0) }
        interpreter.buildingWords = ["add"]
        interpreter.declareClass("Box", inherits: ["NSObject"]) { [unowned self] box in
            box.initializer("init(width: CGFloat)") { $0.instance?.host = State(width: try $0[0].double()) }
            box.swift("convenience init() { self.init(width: 0) }")
            box.property("var width: CGFloat") {
                .double(try $0.host(State.self).width)
            } set: {
                try $0.host(State.self).width = $1.double()
            }
            box.method("func add(_ child: Box)") { call in
                _ = try call[0].instance()
                self.added += 1
            }
            box.function("func preferredWidth() -> CGFloat") { _ in .int(10) }
        }
        if let project { interpreter.add(SwiftFile(name: "App.swift", text: project)) }
    }

    /// What a snippet prints, without its last line end.
    @discardableResult func run(_ text: String) throws -> String {
        output = ""
        try interpreter.run(text)
        return String(output.dropLast())
    }

    func fault(running text: String) -> CodeFault? {
        do { try run(text) } catch { return error as? CodeFault }
        return nil
    }

    var summaries: [String] { interpreter.assumptions.map(\.summary) }

    private final class State {
        var width: Double

        init(width: Double) { self.width = width }
    }
}
