// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// Where the toolchain keeps its own build of swift-syntax, which saves fetching and compiling the package.
let toolchainSyntax: String? = {
    // Glibc hides `dladdr` from Swift. Its answer is four pointers, of which the first is the library's path.
    typealias Locate = @convention(c) (UnsafeRawPointer, UnsafeMutablePointer<UnsafePointer<CChar>?>) -> Int32
    var answer = [UnsafePointer<CChar>?](repeating: nil, count: 4)
    guard let symbol = dlsym(dlopen(nil, RTLD_NOW), "dladdr"),
        unsafeBitCast(symbol, to: Locate.self)(unsafeBitCast(Package.self, to: UnsafeRawPointer.self), &answer) != 0,
        let path = answer[0]
    else { return nil }
    let folder = URL(fileURLWithPath: String(cString: path)).appendingPathComponent("../../../host").standardized.path
    return FileManager.default.fileExists(atPath: folder + "/SwiftParser.swiftmodule") ? folder : nil
}()

let syntaxModules = ["SwiftSyntax", "SwiftParser", "SwiftDiagnostics", "SwiftParserDiagnostics"]

// Library evolution keeps the parser's modules out of sight of the targets that import this one.
let swiftReader: Target =
    toolchainSyntax.map { folder in
        .target(
            name: "SwiftReader", swiftSettings: [.unsafeFlags(["-I", folder, "-enable-library-evolution"])],
            linkerSettings: [.unsafeFlags(["-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder])]
                + syntaxModules.map { .linkedLibrary($0) })
    } ?? .target(name: "SwiftReader", dependencies: syntaxModules.map { .product(name: $0, package: "swift-syntax") })

// Each target imports only those above it.
let package = Package(
    name: "uidb",
    platforms: [.macOS(.v15)],
    products: [
        .executable(name: "uidb", targets: ["uidb"]),
        .library(name: "Debugger", targets: ["Debugger"]),
    ],
    dependencies: toolchainSyntax == nil
        ? [.package(url: "https://github.com/swiftlang/swift-syntax.git", "602.0.0"..<"604.0.0")] : [],
    targets: [
        swiftReader,
        .target(name: "SwiftInterpreter", dependencies: ["SwiftReader"]),
        .target(name: "LayoutSolver"),
        .target(name: "ProjectFiles"),
        .target(name: "TextMetrics"),
        .target(name: "UIModel", dependencies: ["ProjectFiles", "TextMetrics"]),
        .target(name: "LayoutEngine", dependencies: ["LayoutSolver", "UIModel"]),
        .target(name: "UIRuntime", dependencies: ["LayoutEngine"]),
        .target(name: "LayoutDiagnostics", dependencies: ["UIRuntime"]),
        .target(name: "InterfaceBuilder", dependencies: ["UIRuntime"]),
        .target(name: "ConsoleImport", dependencies: ["UIModel"]),
        .target(name: "UIKitBridge", dependencies: ["InterfaceBuilder", "SwiftInterpreter"]),
        .target(name: "SourcePatching", dependencies: ["LayoutDiagnostics", "UIKitBridge"]),
        .target(
            name: "PageAssets",
            resources: [
                "page.css", "explorer.css", "painter.js", "stage.js", "outline.js", "inspector.js", "explorer.js",
            ]
            .map { .embedInCode("Resources/\($0)") }),
        .target(name: "HierarchyRendering", dependencies: ["LayoutDiagnostics", "PageAssets"]),
        .target(name: "ProjectChecking", dependencies: ["ConsoleImport", "HierarchyRendering", "SourcePatching"]),
        .target(name: "Debugger", dependencies: ["ProjectChecking"]),
        .target(name: "CLineEditor", linkerSettings: [.linkedLibrary("edit")]),
        .executableTarget(name: "uidb-benchmark", dependencies: ["Debugger"]),
        .executableTarget(name: "uidb", dependencies: ["CLineEditor", "Debugger"]),

        .target(name: "TestSupport", path: "Tests/TestSupport"),
        .testTarget(name: "SwiftReaderTests", dependencies: ["SwiftReader"]),
        .testTarget(name: "SwiftInterpreterTests", dependencies: ["SwiftInterpreter"], exclude: ["Programs"]),
        .testTarget(name: "LayoutSolverTests", dependencies: ["LayoutSolver"]),
        .testTarget(name: "ProjectFilesTests", dependencies: ["ProjectFiles", "TestSupport"]),
        .testTarget(name: "TextMetricsTests", dependencies: ["TextMetrics"]),
        .testTarget(name: "UIModelTests", dependencies: ["UIModel"]),
        .testTarget(name: "LayoutEngineTests", dependencies: ["LayoutEngine"]),
        .testTarget(name: "UIRuntimeTests", dependencies: ["UIRuntime"]),
        .testTarget(name: "LayoutDiagnosticsTests", dependencies: ["LayoutDiagnostics"]),
        .testTarget(name: "InterfaceBuilderTests", dependencies: ["InterfaceBuilder"]),
        .testTarget(name: "ConsoleImportTests", dependencies: ["ConsoleImport", "TestSupport"]),
        .testTarget(name: "UIKitBridgeTests", dependencies: ["UIKitBridge", "TestSupport"]),
        .testTarget(name: "HierarchyRenderingTests", dependencies: ["HierarchyRendering"]),
        .testTarget(name: "ProjectCheckingTests", dependencies: ["ProjectChecking", "TestSupport"]),
        .testTarget(name: "DebuggerTests", dependencies: ["Debugger", "TestSupport"]),
        .executableTarget(name: "uidb-fuzz", dependencies: ["Debugger"], path: "Tests/Fuzzer"),
        .testTarget(name: "CommandLineTests", dependencies: ["uidb", "TestSupport"]),
    ]
)

// Debug builds check exclusive access to memory. In an optimised one, that check would take a tenth of the time.
for target in package.targets where target.name != "CLineEditor" {
    target.swiftSettings =
        (target.swiftSettings ?? []) + [
            .unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))
        ]
}
