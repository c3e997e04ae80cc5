import SwiftReader

extension Interpreter {
    func makeSlot(_ value: SwiftValue, type: SwiftType?) -> Slot { Slot(value, type: type, epoch: journal.epoch) }

    func read(_ location: Location) throws -> SwiftValue {
        switch location {
        case .value(let value, _): return value
        case .slot(let slot): return slot.value.isUnset ? makeUnknown(slot.name, type: slot.type) : slot.value
        case .accessor(let accessor): return try accessor.get()
        case .part(let base, let part, let type):
            let value = try self.part(part, of: read(base))
            return value.isUnset ? makeUnknown("a property with no value", type: type) : value
        }
    }

    /// Whether storage has had nothing put in it. It runs no code of the location's own.
    func isUnset(_ location: Location) throws -> Bool {
        switch location {
        case .slot(let slot): slot.value.isUnset
        case .part(let base, let part, _): try self.part(part, of: read(base)).isUnset
        case .value(let value, _): value.isUnset
        case .accessor: false
        }
    }

    func part(_ part: Location.Part, of whole: SwiftValue) throws -> SwiftValue {
        switch (part, whole) {
        case (.field(let position), .record(_, let values)) where position < values.count,
            (.field(let position), .tuple(let values, _)) where position < values.count:
            return values[position]
        case (.element(let position), .array(let values, _)):
            guard position >= 0 && position < values.count else { throw trap("index out of range") }
            return values[position]
        case (.entry(_, let hash, let fallback), .dictionary(let table)):
            return fallback.map { table[hash] ?? $0 } ?? .optional(table[hash])
        case (.payload, .wrapped(let inner)): return inner
        case (.payload, .null): throw foundNil()
        case (.payload, _), (_, .unknown): return whole
        default: throw cannotRun("a value changed its type while it was in use")
        }
    }

    func write(_ value: SwiftValue, to location: Location) throws {
        switch location {
        case .value: break
        case .accessor(let accessor): try accessor.set(value)
        case .slot(let slot):
            try willChange(slot)
            slot.value = value
            noteStored(in: slot)
        case .part: try modify(location) { $0 = value }
        }
    }

    private func willChange(_ slot: Slot) throws {
        if slot.isConstant && !slot.value.isUnset { throw cannotRun("'\(slot.name)' is a 'let' constant") }
        journal.willChange(slot)
    }

    func noteStored(in slot: Slot) {
        guard let stored = hooks.stored, let object = slot.value.asInstance, object.host != nil, !slot.name.isEmpty,
            place?.source.isBuiltIn != true
        else { return }
        stored(StoredObject(object: object, name: slot.name, role: slot.role, place: appPlace))
    }

    /// Changes a value in place, so that appending to an array does not copy it. `change` must run none of the
    /// app's code, which would find the storage empty.
    func modify(_ location: Location, _ change: (inout SwiftValue) throws -> Void) throws {
        switch location {
        case .value(var value, _): try change(&value)
        case .slot(let slot):
            try willChange(slot)
            var value = SwiftValue.unset
            swap(&value, &slot.value)
            defer { swap(&value, &slot.value) }
            try change(&value)
        case .accessor(let accessor):
            var value = try accessor.get()
            try spend(steps: value.elementCount / 16)
            try change(&value)
            try accessor.set(value)
        case .part(let base, let part, _): try modify(base) { try modify(part, of: &$0, change) }
        }
    }

    private func modify(_ part: Location.Part, of whole: inout SwiftValue, _ change: (inout SwiftValue) throws -> Void)
        throws
    {
        _ = try self.part(part, of: whole)
        switch part {
        case .field(let position), .element(let position): try whole.withElements { try change(&$0[position]) }
        case .payload:
            guard case .wrapped(var inner) = whole else { return try change(&whole) }
            whole = .null
            defer { whole = .wrapped(inner) }
            try change(&inner)
        case .entry(let key, let hash, let fallback):
            try whole.withTable { table in
                let position = table.position(of: hash)
                var value = fallback ?? .null
                if let position {
                    value = fallback == nil ? .wrapped(table.values[position]) : table.values[position]
                    table.values[position] = .void
                } else {
                    try reserve(elements: 4)
                }
                defer {
                    if fallback != nil {
                        table.put(key, hash: hash, value: value)
                    } else if case .null = value {
                        budget.steps += (table.count - (position ?? table.count)) / 2
                        _ = table.remove(hash)
                    } else {
                        if case .wrapped(let inner) = value { value = inner }
                        table.put(key, hash: hash, value: value)
                    }
                }
                try change(&value)
            }
        }
    }

    /// The inside of an optional that is known to hold `value`.
    func payload(of location: Location, holding value: SwiftValue) -> Location {
        let type = location.type?.wrappedType
        guard case .wrapped(let inner) = value else {
            return location.isTemporary
                ? .value(value, type ?? location.type) : .part(location, .payload, type ?? location.type)
        }
        return location.isTemporary ? .value(inner, type) : .part(location, .payload, type)
    }
}

extension SwiftValue {
    var elementCount: Int {
        switch self {
        case .array(let elements, _): elements.count
        case .dictionary(let table), .set(let table): table.count
        case .string(let text): text.utf8.count / 16
        default: 0
        }
    }

    /// Lends out the elements of an array, a tuple or a struct with no second reference to them.
    mutating func withElements(_ change: (inout [SwiftValue]) throws -> Void) rethrows {
        if case .guise(var guise) = self {
            defer { self = .guise(guise) }
            return try guise.value.withElements(change)
        }
        var elements: [SwiftValue] = []
        exchange(&elements)
        defer { exchange(&elements) }
        try change(&elements)
    }

    private mutating func exchange(_ other: inout [SwiftValue]) {
        switch self {
        case .array(let own, let type): (self, other) = (.array(other, type), own)
        case .tuple(let own, let labels): (self, other) = (.tuple(other, labels), own)
        case .record(let type, let own): (self, other) = (.record(type, other), own)
        default: break
        }
    }

    /// Lends out the table of a dictionary or a set in the same way.
    mutating func withTable(_ change: (inout OrderedTable) throws -> Void) rethrows {
        var table = OrderedTable()
        exchange(&table)
        defer { exchange(&table) }
        try change(&table)
    }

    private mutating func exchange(_ other: inout OrderedTable) {
        switch self {
        case .dictionary(let own): (self, other) = (.dictionary(other), own)
        case .set(let own): (self, other) = (.set(other), own)
        default: break
        }
    }
}
