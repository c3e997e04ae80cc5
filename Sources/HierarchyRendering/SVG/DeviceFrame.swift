import UIModel

/// The device around the screen, and what the system draws over the app. The sizes are by eye.
struct DeviceFrame {
    let environment: Environment

    private var screen: Rect { Rect(size: environment.screenSize) }
    private var device: Device { environment.device }

    var cornerRadius: Double {
        device.bottomInset == 0 ? 0 : device.idiom == .pad ? 18 : device.topInset >= 59 ? 52 : 42
    }

    func drawBezel(in sketch: inout Sketch) {
        sketch.box(
            screen.inset(-9, -9), radius: cornerRadius + 9, fill: Color(0x111114), stroke: Color(0x55565c), width: 1.5)
    }

    func drawSystemViews(in sketch: inout Sketch, isOnDark: Bool) {
        let ink = isOnDark ? Palette.white : Palette.black
        if environment.safeAreaInsets.top > 0 { drawStatusBar(in: &sketch, ink: ink) }
        if environment.showsKeyboard { drawKeyboard(in: &sketch) }
        if device.idiom == .phone, device.bottomInset > 0 { drawCutout(in: &sketch) }
        if device.bottomInset > 0 {
            let indicator = Rect(
                center: Point(x: screen.center.x, y: screen.maxY - 10), width: min(screen.width * 0.35, 280), height: 5)
            sketch.box(
                indicator, radius: 2.5, fill: Palette.label.resolved(isDark: environment.isDark).faded(0.85),
                stroke: Palette.white.faded(0.35), width: 0.5)
        }
    }

    private func drawStatusBar(in sketch: inout Sketch, ink: Color) {
        let isTall = device.topInset > 24
        let (y, side) = (isTall ? device.topInset / 2 : device.topInset / 2 + 0.5, isTall ? screen.width * 0.18 : 30)
        sketch.text(
            "9:41", in: Rect(center: Point(x: side, y: y), width: 60, height: 20), .system(isTall ? 17 : 12, .semibold),
            ink)
        let battery = Rect(
            center: Point(x: screen.maxX - side + (isTall ? 20 : 8), y: y), width: 24, height: isTall ? 12 : 10.5)
        sketch.box(battery, radius: 3.5, stroke: ink.faded(0.4))
        sketch.box(battery.inset(2, 2), radius: 2, fill: ink)
        for bar in [0.0, 1, 2, 3] {
            let height = 4 + bar * 2.2
            sketch.box(
                Rect(x: battery.minX - 27 + bar * 5, y: battery.maxY - 0.5 - height, width: 3.2, height: height),
                radius: 1, fill: ink)
        }
    }

    /// The Dynamic Island, or the notch.
    private func drawCutout(in sketch: inout Sketch) {
        let (isIsland, axis) = (device.topInset >= 59, environment.isLandscape ? Axis.horizontal : .vertical)
        let (middle, half) = (screen.center[axis.other], isIsland ? 62.0 : 82)
        let (near, far) = isIsland ? (device.topInset - 48, device.topInset - 11) : (-20, 31)
        let corners = [Point(axis, along: near, across: middle - half), Point(axis, along: far, across: middle + half)]
        sketch.box(Rect(enclosing: corners), radius: 19, fill: Palette.black)
    }

    private func drawKeyboard(in sketch: inout Sketch) {
        let board = screen.inset(by: Insets(top: screen.height - environment.keyboardHeight))
        sketch.box(board, fill: Color(0xd1d4da, alpha: 0.94))
        let safe = environment.safeAreaInsets
        let keys = board.inset(
            by: Insets(top: board.height * 0.15, left: safe.left + 3, bottom: safe.bottom * 2, right: safe.right + 3))
        let (width, height) = (keys.width / 10, keys.height / 4)
        for (row, count) in [10, 9, 7, 1].enumerated() {
            let each = count == 1 ? width * 5 : width
            for column in 0..<count {
                let left = keys.center.x + each * (Double(column) - Double(count) / 2)
                sketch.box(
                    Rect(x: left, y: keys.minY + height * Double(row), width: each, height: height).inset(3, 5),
                    radius: 5, fill: Palette.white)
            }
        }
    }
}
