// swift-tools-version: 6.0
import PackageDescription

// Each target imports only those above it.
let package = Package(
    name: "uidb",
    platforms: [.macOS(.v15)],
    products: [
        .executable(name: "uidb", targets: ["uidb"]),
        .library(name: "Debugger", targets: ["Debugger"]),
    ],
    targets: [
        .target(name: "LayoutSolver"),
        .target(name: "ProjectFiles"),
        .target(name: "TextMetrics"),
        .target(name: "UIModel", dependencies: ["ProjectFiles", "TextMetrics"]),
        .target(name: "LayoutEngine", dependencies: ["LayoutSolver", "UIModel"]),
        .target(name: "UIRuntime", dependencies: ["LayoutEngine"]),
        .target(name: "LayoutDiagnostics", dependencies: ["UIRuntime"]),
        .target(name: "InterfaceBuilder", dependencies: ["UIRuntime"]),
        .target(name: "ConsoleImport", dependencies: ["UIModel"]),
        .target(
            name: "PageAssets",
            resources: [
                "page.css", "explorer.css", "painter.js", "stage.js", "outline.js", "inspector.js", "explorer.js",
            ]
            .map { .embedInCode("Resources/\($0)") }),
        .target(name: "HierarchyRendering", dependencies: ["LayoutDiagnostics", "PageAssets"]),
        .target(name: "ProjectChecking", dependencies: ["ConsoleImport", "HierarchyRendering", "InterfaceBuilder"]),
        .target(name: "Debugger", dependencies: ["ProjectChecking"]),
        .target(name: "CLineEditor", linkerSettings: [.linkedLibrary("edit")]),
        .executableTarget(name: "uidb-benchmark", dependencies: ["Debugger"]),
        .executableTarget(name: "uidb", dependencies: ["CLineEditor", "Debugger"]),

        .target(name: "TestSupport", path: "Tests/TestSupport"),
        .testTarget(name: "LayoutSolverTests", dependencies: ["LayoutSolver"]),
        .testTarget(name: "ProjectFilesTests", dependencies: ["ProjectFiles", "TestSupport"]),
        .testTarget(name: "TextMetricsTests", dependencies: ["TextMetrics"]),
        .testTarget(name: "UIModelTests", dependencies: ["UIModel"]),
        .testTarget(name: "LayoutEngineTests", dependencies: ["LayoutEngine"]),
        .testTarget(name: "UIRuntimeTests", dependencies: ["UIRuntime"]),
        .testTarget(name: "LayoutDiagnosticsTests", dependencies: ["LayoutDiagnostics"]),
        .testTarget(name: "InterfaceBuilderTests", dependencies: ["InterfaceBuilder"]),
        .testTarget(name: "ConsoleImportTests", dependencies: ["ConsoleImport", "TestSupport"]),
        .testTarget(name: "HierarchyRenderingTests", dependencies: ["HierarchyRendering"]),
        .testTarget(name: "ProjectCheckingTests", dependencies: ["ProjectChecking", "TestSupport"]),
        .testTarget(name: "DebuggerTests", dependencies: ["Debugger", "TestSupport"]),
        .executableTarget(name: "uidb-fuzz", dependencies: ["Debugger"], path: "Tests/Fuzzer"),
        .testTarget(name: "CommandLineTests", dependencies: ["uidb"]),
    ]
)
