import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// One part of UIKit's API. What touches the model is written in the host's Swift. What only keeps values, or calls
/// other API, is a prelude that the interpreter runs, where a leading underscore marks the host's own members.
protocol Binding {
    var code: AppCode { get }
    init(code: AppCode)
    func declare()
}

extension Binding {
    var interpreter: Interpreter { code.interpreter }
    var runtime: Runtime { code.runtime }
    var model: Model { code.model }

    func view(_ call: HostCall) throws -> ViewID { try code.view(call.receiver) }
    func controller(_ call: HostCall) throws -> ControllerID { try code.controller(call.receiver) }

    /// Changes the receiver's record, if that makes a difference.
    func update(_ call: HostCall, _ change: (inout View) throws -> Void) throws {
        let id = try view(call)
        var record = model[id]
        try change(&record)
        if record != model[id] { model.perform(.view(id, record)) }
    }

    /// A property of a view that is one field of its record.
    func field(
        _ signature: String, in members: HostMembers, get: @escaping (View) throws -> SwiftValue,
        set: @escaping (inout View, SwiftValue) throws -> Void
    ) {
        members.property(signature) {
            try get(model[view($0)])
        } set: { call, value in
            try update(call) { try set(&$0, value) }
        }
    }

    /// The prelude of an option set whose members are single bits, in this order.
    func optionSet(_ name: String, _ members: String, more: String = "") -> String {
        let bits = members.split(separator: " ").enumerated().filter { $1 != "_" }.map {
            "static let \($1) = Self(rawValue: \(1 << $0))"
        }
        return "struct \(name): OptionSet, Hashable {\nlet rawValue: UInt\n\(bits.joined(separator: "\n"))\n\(more)\n}"
    }
}
