import SwiftReader

extension Interpreter {
    func declareFoundation() {
        declareClass("NSObject", inherits: ["NSObjectProtocol", "Hashable", "CustomStringConvertible", "CVarArg"]) {
            members in
            members.initializer("init()") { _ in }
            members.function("func isEqual(_ other: Any?) -> Bool") { call in
                .bool(call[0].asInstance.map { call.instance?.isSame(as: $0) == true } ?? false)
            }
            members.function("func isKind(of type: Any.Type) -> Bool") { call in
                .bool(try call[0].asType.map { try call.interpreter.isInstance(call.receiver, of: $0) } ?? false)
            }
            members.function("func isMember(of type: Any.Type) -> Bool") {
                .bool($0.instance?.info === $0[0].asType?.info)
            }
            members.function("func responds(to selector: Selector?) -> Bool") {
                .bool($0.interpreter.responds($0.receiver, toSelector: $0[0].selectorName ?? ""))
            }
            members.method("func perform(_ selector: Selector, with object: Any? = nil)") { call in
                try call.interpreter.perform(
                    selector: call[0].selectorName ?? "", on: call.receiver, [call[1].unwrapped])
            }
            members.property("var description: String") { call in
                .string(
                    call.instance.flatMap { call.interpreter.hooks.describe?($0) }
                        ?? call.interpreter.reflectedName(of: call.selfType ?? .any))
            }
            members.property("var hash: Int") { .int($0.instance?.serial ?? 0) }
            members.swift("static func description() -> String { NSStringFromClass(self) }")
        }
        declareGlobals { globals in
            globals.function("func NSStringFromClass(_ type: Any.Type) -> String") {
                .string($0.interpreter.reflectedName(of: try $0[0].require($0[0].asType, "a class")))
            }
            globals.swift("func NSSelectorFromString(_ name: String) -> Selector { Selector(name) }")
            globals.swift(
                """
                func NSMakeRange(_ location: Int, _ length: Int) -> NSRange {
                    NSRange(location: location, length: length)
                }
                """)
            globals.swift("var NSNotFound: Int { .max }")
            globals.swift("func NSLog(_ format: String, _ arguments: Any...) {}")
            globals.method("func _enqueue(after delay: Double = 0, _ work: Any)") {
                $0.interpreter.enqueue($0[1], delay: $0[0].asDouble ?? .infinity)
            }
            globals.method("func _sleep()") { $0.interpreter.sleeps += 1 }
            Self.associatedObjects(globals)
        }
    }

    /// They are kept in one more slot of the object, so that they are journalled like its properties.
    private static func associatedObjects(_ globals: HostMembers) {
        func entry(_ call: HostCall) throws -> Location {
            // A key is a variable's address, for which its last name stands.
            let name = call.argumentNodes[1]?.place.words.last ?? ""
            let object = try call[0].instance()
            let slot = try object.associated ?? Slot(call.interpreter.makeDictionary([]))
            object.associated = slot
            return .part(.slot(slot), .entry(key: .string(name), hash: .text(name), fallback: nil), nil)
        }
        globals.function("func objc_getAssociatedObject(_ object: Any, _ key: Any) -> Any?") {
            try $0.interpreter.read(entry($0))
        }
        globals.method("func objc_setAssociatedObject(_ object: Any, _ key: Any, _ value: Any?, _ policy: Any)") {
            call in
            try call.interpreter.write(call[2].isNil ? .null : .wrapped(call[2].unwrapped), to: entry(call))
        }
    }
}
