extension Interpreter {
    /// The text that `print` gives, or with `isDebug` the one that `debugPrint` gives.
    func text(of value: SwiftValue, isDebug: Bool = false) throws -> String {
        if !isDebug, case .string(let text) = value { return text }
        var output = ""
        try append(value, to: &output, isDebug: isDebug, depth: 0)
        return output
    }

    private func append(_ value: SwiftValue, to output: inout String, isDebug: Bool, depth: Int) throws {
        try step()
        try reserve(bytes: output.utf8.count, isGrowth: false)
        guard depth < limits.callDepth else { return output += "…" }
        func list(_ values: [SwiftValue], labels: [String?] = [], _ open: String, _ close: String) throws {
            output += open
            for (position, element) in values.enumerated() {
                if position > 0 { output += ", " }
                if position < labels.count, let label = labels[position] { output += label + ": " }
                try append(element, to: &output, isDebug: true, depth: depth + 1)
            }
            output += close
        }
        if let custom = try customDescription(of: value, isDebug: isDebug) { return output += custom }
        switch value {
        case .void: output += "()"
        case .null, .unset: output += "nil"
        case .bool(let flag): output += String(flag)
        case .integer(let number, let kind): output += String(kind.widen(number))
        case .real(let number, let kind): output += kind == .float ? Float(number).description : number.description
        case .string, .character:
            let text = value.asString ?? ""
            try spend(steps: text.utf8.count / 16)
            output += isDebug ? text.debugDescription : text
        case .guise(let guise):
            let isNamed = isDebug && guise.info.builtin == .array
            let number =
                guise.value.asBool.map { $0 ? 1 : 0 }
                ?? (guise.value.asInt == nil ? guise.value.asDouble.flatMap { Int(exactly: $0) } : nil)
            if isNamed { return try list([guise.value], "ArraySlice(", ")") }
            try append(number.map { .int($0) } ?? guise.value, to: &output, isDebug: isDebug, depth: depth)
        case .wrapped(let inner): try list([inner], "Optional(", ")")
        case .array(let elements, _): try list(elements, "[", "]")
        case .set(let table): try list(table.keys, isDebug ? "Set([" : "[", isDebug ? "])" : "]")
        case .dictionary(let table):
            let keys = try table.keys.map { try text(of: $0, isDebug: true) }
            try list(table.values, labels: keys, "[", keys.isEmpty ? ":]" : "]")
        case .tuple(let elements, let labels): try list(elements, labels: labels, "(", ")")
        case .range(let range):
            let bounds = try [range.lower, range.upper].map { try $0.map { try text(of: $0, isDebug: true) } ?? "" }
            let written = bounds.joined(separator: range.isClosed ? "..." : "..<")
            output += isDebug ? "\(range.isClosed ? "ClosedRange" : "Range")(\(written))" : written
        case .record(let type, let fields):
            let labels = type.info?.fields?.map { $0.wrapperAttribute == nil ? $0.name : "_" + $0.name } ?? []
            try list(fields, labels: labels, (isDebug ? reflectedName(of: type) : type.description) + "(", ")")
        case .enumCase(let type, let name, let payload):
            output += (isDebug ? reflectedName(of: type) + "." : "") + name
            guard !payload.isEmpty, let member = type.info.flatMap({ cases(of: $0).first { $0.name == name } }) else {
                return
            }
            try list(payload, labels: signature(of: member).parameters.map(\.label), "(", ")")
        case .object(let object): output += hooks.describe?(object) ?? reflectedName(of: object.type)
        case .function: output += "(Function)"
        case .type(let type): output += isDebug ? reflectedName(of: type) : type.description
        case .keyPath(let path):
            output += "\\" + (path.root?.description ?? "") + "." + path.names.joined(separator: ".")
        case .implicit(let name): output += name
        case .unknown(let unknown): output += "<unknown \(unknown.name)>"
        }
    }

    private func customDescription(of value: SwiftValue, isDebug: Bool) throws -> String? {
        switch value {
        case .record, .enumCase, .object: break
        default: return nil
        }
        guard let info = type(of: value).info else { return nil }
        let choices = [
            ("description", "CustomStringConvertible"), ("debugDescription", "CustomDebugStringConvertible"),
        ]
        for (name, marker) in isDebug ? choices.reversed() : choices {
            let isDeclared = members(named: name, of: info).contains { $0.native == nil && !$0.isStatic }
            guard isDeclared, conforms(info, to: marker) || conforms(info, to: "NSObject") else { continue }
            guard
                !reachableMembers(name, of: type(of: value), isStatic: false, from: nil).allSatisfy({ $0.native != nil }
                )
            else { continue }
            return try text(of: read(member(name, of: .value(value, nil), from: nil)))
        }
        return nil
    }

    /// A type's name with its module's, as reflection gives it.
    func reflectedName(of type: SwiftType) -> String {
        guard case .nominal(let info, let arguments) = type else { return type.description }
        let module = !info.isLibrary ? moduleName + "." : info.builtin != nil || info.name == "Result" ? "Swift." : ""
        let list = arguments.isEmpty ? "" : "<\(arguments.map(reflectedName).joined(separator: ", "))>"
        return module + info.qualifiedName + list
    }
}
