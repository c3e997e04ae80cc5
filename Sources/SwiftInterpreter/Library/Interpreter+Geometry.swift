/// The members of `CGRect` that layout code uses most, which would be slow as part of the prelude.
extension Interpreter {
    func declareGeometry() {
        extend("CGRect") { members in
            members.function("init(x: CGFloat, y: CGFloat, width: CGFloat, height: CGFloat)") { call in
                let (point, size) = (call.interpreter.structType("CGPoint"), call.interpreter.structType("CGSize"))
                return .record(
                    call.interpreter.structType("CGRect"),
                    [.record(point, [call[0], call[1]]), .record(size, [call[2], call[3]])])
            }
            for (axis, letter, length) in [(0, "X", "width"), (1, "Y", "height")] {
                members.property("var \(length): CGFloat") { try $0.measure(axis, usesOrigin: false) { abs($1) } }
                members.property("var min\(letter): CGFloat") {
                    try $0.measure(axis, usesSize: false) { $0 + min($1, 0) }
                }
                members.property("var mid\(letter): CGFloat") { try $0.measure(axis) { $0 + $1 / 2 } }
                members.property("var max\(letter): CGFloat") { try $0.measure(axis) { $0 + max($1, 0) } }
            }
        }
    }

    /// A struct's type, ready for values to be made of it.
    fileprivate func structType(_ name: String) -> SwiftType {
        let type = libraryType(name)
        _ = type.info.map(fields)
        return type
    }
}

extension HostCall {
    /// A number from a rectangle's origin and length along one axis. An unknown length is taken to be positive.
    fileprivate func measure(
        _ axis: Int, usesOrigin: Bool = true, usesSize: Bool = true, _ formula: (Double, Double) -> Double
    ) throws -> SwiftValue {
        func part(_ position: Int) throws -> SwiftValue {
            try interpreter.part(.field(axis), of: interpreter.part(.field(position), of: receiver.unwrapped))
        }
        let (start, length) = (usesOrigin ? try part(0) : .int(0), try part(1))
        guard let unknown = start.asUnknown ?? (usesSize ? length.asUnknown : nil) else {
            return .cgFloat(formula(try start.double(), length.asDouble ?? 0))
        }
        let guess = start.orGuess.asDouble.flatMap { start in length.orGuess.asDouble.map { formula(start, $0) } }
        return .unknown(unknown.derived(type: interpreter.libraryType("CGFloat"), guess: guess.map { .cgFloat($0) }))
    }
}
