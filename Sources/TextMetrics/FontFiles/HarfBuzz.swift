import Foundation

/// The few calls of HarfBuzz that uidb makes. It is loaded when a project first needs it, so that building takes none.
struct HarfBuzz: @unchecked Sendable {
    typealias Object = UnsafeMutableRawPointer

    private static let libraries = [
        "libharfbuzz.so.0", "libharfbuzz.dylib", "/opt/homebrew/lib/libharfbuzz.dylib",
        "/usr/local/lib/libharfbuzz.dylib",
    ]

    static let shared: HarfBuzz? = libraries.lazy.compactMap { dlopen($0, RTLD_NOW) }.first.flatMap {
        try? HarfBuzz($0)
    }

    let blobFromFile: @convention(c) (UnsafePointer<CChar>) -> Object
    let blobData: @convention(c) (Object, UnsafeMutablePointer<UInt32>) -> UnsafePointer<UInt8>?
    let destroyBlob: @convention(c) (Object) -> Void
    let faceCount: @convention(c) (Object) -> UInt32
    let makeFace: @convention(c) (Object, UInt32) -> Object
    let destroyFace: @convention(c) (Object) -> Void
    let unitsPerEm: @convention(c) (Object) -> UInt32
    let glyphCount: @convention(c) (Object) -> UInt32
    let table: @convention(c) (Object, UInt32) -> Object
    let name:
        @convention(c) (Object, UInt32, Object?, UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<UInt8>) -> UInt32
    let instanceCount: @convention(c) (Object) -> UInt32
    let instanceStyleName: @convention(c) (Object, UInt32) -> UInt32
    let instancePostScriptName: @convention(c) (Object, UInt32) -> UInt32
    let makeFont: @convention(c) (Object) -> Object
    let setInstance: @convention(c) (Object, UInt32) -> Void
    let destroyFont: @convention(c) (Object) -> Void
    let makeBuffer: @convention(c) () -> Object
    let addScalars: @convention(c) (Object, UnsafePointer<UInt32>, Int32, UInt32, Int32) -> Void
    let guessProperties: @convention(c) (Object) -> Void
    let shape: @convention(c) (Object, Object, Object?, UInt32) -> Void
    /// Each glyph has five words in both: its id and its cluster are the first and third, and its advance the first.
    let glyphs: @convention(c) (Object, UnsafeMutablePointer<UInt32>) -> UnsafePointer<UInt32>?
    let positions: @convention(c) (Object, UnsafeMutablePointer<UInt32>) -> UnsafePointer<Int32>?
    let destroyBuffer: @convention(c) (Object) -> Void

    private struct MissingCall: Error {}

    private init(_ library: Object) throws {
        func call<Function>(_ name: String) throws -> Function {
            guard let symbol = dlsym(library, "hb_" + name) else { throw MissingCall() }
            return unsafeBitCast(symbol, to: Function.self)
        }
        blobFromFile = try call("blob_create_from_file")
        blobData = try call("blob_get_data")
        destroyBlob = try call("blob_destroy")
        faceCount = try call("face_count")
        makeFace = try call("face_create")
        destroyFace = try call("face_destroy")
        unitsPerEm = try call("face_get_upem")
        glyphCount = try call("face_get_glyph_count")
        table = try call("face_reference_table")
        name = try call("ot_name_get_utf8")
        instanceCount = try call("ot_var_get_named_instance_count")
        instanceStyleName = try call("ot_var_named_instance_get_subfamily_name_id")
        instancePostScriptName = try call("ot_var_named_instance_get_postscript_name_id")
        makeFont = try call("font_create")
        setInstance = try call("font_set_var_named_instance")
        destroyFont = try call("font_destroy")
        makeBuffer = try call("buffer_create")
        addScalars = try call("buffer_add_utf32")
        guessProperties = try call("buffer_guess_segment_properties")
        shape = try call("shape")
        glyphs = try call("buffer_get_glyph_infos")
        positions = try call("buffer_get_glyph_positions")
        destroyBuffer = try call("buffer_destroy")
    }

    /// An entry of the `name` table, such as 6 for the PostScript name.
    func string(_ id: UInt32, of face: Object) -> String? {
        var (bytes, count) = ([UInt8](repeating: 0, count: 256), UInt32(256))
        _ = name(face, id, nil, &count, &bytes)
        return count == 0 ? nil : String(decoding: bytes.prefix(Int(count)), as: UTF8.self)
    }

    /// The first bytes of a table, which is empty where the font lacks it.
    func start(of tag: String, in face: Object) -> [UInt8] {
        let blob = table(face, tag.utf8.reduce(0) { $0 << 8 | UInt32($1) })
        defer { destroyBlob(blob) }
        var count: UInt32 = 0
        let bytes = blobData(blob, &count)
        return Array(UnsafeBufferPointer(start: bytes, count: bytes == nil ? 0 : min(Int(count), 64)))
    }
}
