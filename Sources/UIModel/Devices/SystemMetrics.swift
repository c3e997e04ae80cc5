/// What differs between the versions of iOS that uidb models. Those of iOS 26 are from the OpenUIKit project's recordings,
/// and what it has not measured is as in iOS 18.
package struct SystemMetrics: Sendable {
    /// `nil` where it depends on the device, and on whether the bar is in a sheet.
    package var navigationBarHeight: Double?
    /// The least distance from its container's top, in regular height and in compact.
    package var navigationBarTop: (regular: Double, compact: Double)?
    package var padInsets: (top: Double, bottom: Double)
    package var landscapeBottomInset: Double
    /// How far below the safe area a large sheet starts, and the least distance from the screen's top.
    package var sheetGap: Double
    package var leastSheetTop: Double
    /// How far a sheet at a smaller detent floats from the sides and the bottom.
    package var sheetFloat: Double
    package var formSheet: Size
    /// The frame of a switch, which is 2 wider than what constraints see.
    package var switchSize: Size
    package var searchBarHeight: Double
    /// A table cell's margins above and below.
    package var cellMargin: Double

    package static let releases: [UInt8] = [18, 26]

    package init(release: UInt8) {
        let isNew = release >= 26
        navigationBarHeight = isNew ? 54 : nil
        navigationBarTop = isNew ? (10, 24) : nil
        padInsets = isNew ? (32, 25) : (24, 20)
        landscapeBottomInset = isNew ? 20 : 21
        sheetGap = isNew ? 0 : 10
        leastSheetTop = isNew ? 30 : 40
        sheetFloat = isNew ? 8 : 0
        formSheet = isNew ? Size(width: 580, height: 650) : Size(width: 540, height: 620)
        switchSize = isNew ? Size(width: 63, height: 28) : Size(width: 51, height: 31)
        searchBarHeight = isNew ? 64 : release < 11 ? 44 : 56
        cellMargin = isNew ? 15 : 11
    }
}
