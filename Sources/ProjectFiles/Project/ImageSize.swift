import Foundation

/// The size in points that an image's file states.
package struct ImageSize: Equatable, Sendable {
    package let width: Double
    package let height: Double

    /// Reads a PNG, a JPEG, a PDF or an SVG.
    init?(ofFile path: String, scale: Double) {
        guard let data = try? InputFile.data(found: path) else { return nil }
        let bytes = [UInt8](data)
        let lengths =
            switch path.suffix(4).lowercased() {
            case ".png": Self.png(bytes)
            case ".pdf": Self.pdf(data)
            case ".svg": Self.svg(String(decoding: bytes.prefix(4000), as: UTF8.self))
            default: Self.jpeg(bytes)
            }
        guard let lengths = lengths?.map({ $0 / scale }), lengths.allSatisfy({ (0...Limit.magnitude).contains($0) })
        else { return nil }
        (width, height) = (lengths[0], lengths[1])
    }

    private static func number(_ bytes: ArraySlice<UInt8>) -> Double { bytes.reduce(0) { $0 * 256 + Double($1) } }

    private static func png(_ bytes: [UInt8]) -> [Double]? {
        bytes.count >= 24 && bytes[12..<16].elementsEqual("IHDR".utf8)
            ? [number(bytes[16..<20]), number(bytes[20..<24])] : nil
    }

    /// The size is in the first start-of-frame segment.
    private static func jpeg(_ bytes: [UInt8]) -> [Double]? {
        var at = 2
        while at + 9 <= bytes.count, bytes[at] == 0xff {
            if (0xc0...0xc3).contains(bytes[at + 1]) {
                return [number(bytes[at + 7..<at + 9]), number(bytes[at + 5..<at + 7])]
            }
            at += 2 + Int(number(bytes[at + 2..<at + 4]))
        }
        return nil
    }

    private static func pdf(_ data: Data) -> [Double]? {
        guard let key = data.range(of: Data("/MediaBox".utf8)) else { return nil }
        let box = numbers(
            in: String(decoding: data[key.upperBound...].prefix(120).prefix { $0 != 0x5d }, as: UTF8.self))
        return box.count == 4 ? [box[2] - box[0], box[3] - box[1]] : nil
    }

    private static func svg(_ text: String) -> [Double]? {
        guard let tag = text.firstMatch(of: /<svg[^>]*/)?.output else { return nil }
        let stated = [/\swidth=["']([\d.]+)(?:px|pt)?["']/, /\sheight=["']([\d.]+)(?:px|pt)?["']/]
            .compactMap { tag.firstMatch(of: $0).flatMap { Double($0.1) } }
        let box = tag.firstMatch(of: /viewBox=["']([^"']*)/).map { numbers(in: String($0.1)) } ?? []
        return stated.count == 2 ? stated : box.count == 4 ? [box[2], box[3]] : nil
    }

    private static func numbers(in text: String) -> [Double] {
        text.split { !$0.isNumber && $0 != "." && $0 != "-" }.compactMap { Double($0) }
    }
}
