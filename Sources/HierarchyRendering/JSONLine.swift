import Foundation

/// The value as one line of JSON, with its keys sorted so that the same value gives the same bytes.
package func jsonLine(_ value: some Encodable) -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
        positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    // With non-finite numbers provided for, encoding plain values cannot fail.
    return String(decoding: (try? encoder.encode(value)) ?? Data(), as: UTF8.self)
}

/// Encodes `nil` as `null`, where a synthesized encoder would leave the key out.
package struct Nullable<Value: Encodable>: Encodable {
    package var value: Value?

    package init(_ value: Value?) { self.value = value }

    package func encode(to encoder: any Encoder) throws { try value.encode(to: encoder) }
}

extension Nullable: Sendable where Value: Sendable {}
