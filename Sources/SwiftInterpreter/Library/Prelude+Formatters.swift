extension Prelude {
    /// Dates and numbers as text. The clock stands at 9:41 UTC on 15 January 2025, and the locale is `en_US`.
    /// A date's text depends on the user's settings, so it is an unknown with a guess of the usual length.
    static let formatters = #"""
        struct Locale: Hashable {
            let identifier: String
            static let current = Locale(identifier: "en_US")
            static var autoupdatingCurrent: Locale { current }
            static var preferredLanguages: [String] { ["en-US"] }
            private var parts: [String] { identifier.components(separatedBy: CharacterSet(charactersIn: "_-")) }
            var languageCode: String? { parts.first }
            var regionCode: String? { parts.dropFirst().first { $0 == $0.uppercased() } }
        }
        struct Date: Hashable, Comparable, CustomStringConvertible {
            var timeIntervalSince1970: TimeInterval
            init(timeIntervalSince1970 seconds: TimeInterval) { timeIntervalSince1970 = seconds }
            init() { timeIntervalSince1970 = 1_736_934_060 }
            init(timeIntervalSinceNow seconds: TimeInterval) { self = Date() + seconds }
            init(timeInterval seconds: TimeInterval, since date: Date) { self = date + seconds }
            init(timeIntervalSinceReferenceDate seconds: TimeInterval) { timeIntervalSince1970 = seconds + 978_307_200 }
            static var now: Date { Date() }
            static var distantPast: Date { Date(timeIntervalSince1970: -62_135_769_600) }
            static var distantFuture: Date { Date(timeIntervalSince1970: 64_092_211_200) }
            var timeIntervalSinceNow: TimeInterval { timeIntervalSince(Date()) }
            var timeIntervalSinceReferenceDate: TimeInterval { timeIntervalSince1970 - 978_307_200 }
            var description: String { _text(ofDate: timeIntervalSince1970, format: "yyyy-MM-dd HH:mm:ss Z") }
            func timeIntervalSince(_ other: Date) -> TimeInterval { timeIntervalSince1970 - other.timeIntervalSince1970 }
            func distance(to other: Date) -> TimeInterval { other.timeIntervalSince(self) }
            func addingTimeInterval(_ seconds: TimeInterval) -> Date { self + seconds }
            func advanced(by seconds: TimeInterval) -> Date { self + seconds }
            mutating func addTimeInterval(_ seconds: TimeInterval) { self = self + seconds }
            func compare(_ other: Date) -> ComparisonResult {
                self < other ? .orderedAscending : self == other ? .orderedSame : .orderedDescending
            }
            func formatted() -> String { DateFormatter.localizedString(from: self, dateStyle: .short, timeStyle: .short) }
            func formatted(_ style: Any) -> String { formatted(date: style, time: style) }
            func formatted(date: Any, time: Any) -> String {
                DateFormatter.localizedString(from: self, dateStyle: .medium, timeStyle: .none)
            }
            static func + (date: Date, seconds: TimeInterval) -> Date {
                Date(timeIntervalSince1970: date.timeIntervalSince1970 + seconds)
            }
            static func - (date: Date, seconds: TimeInterval) -> Date { date + -seconds }
            static func < (one: Date, other: Date) -> Bool { one.timeIntervalSince1970 < other.timeIntervalSince1970 }
        }
        class Formatter: NSObject {
            var locale: Locale! = .current
            var formattingContext: Any?
        }
        class DateFormatter: Formatter {
            enum Style: UInt { case none, short, medium, long, full }
            var dateStyle = Style.none
            var timeStyle = Style.none
            var dateFormat: String! = ""
            var timeZone: Any?
            var calendar: Any?
            var doesRelativeDateFormatting = false
            func setLocalizedDateFormatFromTemplate(_ template: String) { dateFormat = template }
            func string(from date: Date) -> String {
                let day = ["", "M/d/yy", "MMM d, y", "MMMM d, y", "EEEE, MMMM d, y"][Int(dateStyle.rawValue)]
                let time = ["", "h:mm a", "h:mm:ss a", "h:mm:ss a z", "h:mm:ss a z"][Int(timeStyle.rawValue)]
                let styled = [day, time].filter { !$0.isEmpty }.joined(separator: dateStyle == .short ? ", " : " 'at' ")
                let text = _text(ofDate: date.timeIntervalSince1970, format: _pattern(dateFormat, else: styled))
                return _unknown("DateFormatter.string()", guess: text)
            }
            static func localizedString(from date: Date, dateStyle: Style, timeStyle: Style) -> String {
                let formatter = DateFormatter()
                (formatter.dateStyle, formatter.timeStyle) = (dateStyle, timeStyle)
                return formatter.string(from: date)
            }
        }
        class RelativeDateTimeFormatter: Formatter {
            var unitsStyle: Any?
            var dateTimeStyle: Any?
            func localizedString(for date: Date, relativeTo other: Date) -> String {
                _unknown("RelativeDateTimeFormatter.localizedString()", guess: "2 hours ago")
            }
        }
        class NumberFormatter: Formatter {
            enum Style { case none, decimal, currency, percent, scientific, spellOut, ordinal }
            var numberStyle = Style.none
            var _least: Int?, _most: Int?
            var minimumFractionDigits: Int {
                get { _least ?? min(numberStyle == .currency ? 2 : 0, _most ?? 2) }
                set { _least = newValue }
            }
            var maximumFractionDigits: Int {
                get { max(minimumFractionDigits, _most ?? (numberStyle == .decimal ? 3 : 0)) }
                set { _most = newValue }
            }
            var minimumIntegerDigits = 1
            var usesGroupingSeparator: Bool!
            var groupingSeparator: String! = ","
            var decimalSeparator: String! = "."
            var currencySymbol: String! = "$"
            var currencyCode: String! = "USD"
            var roundingMode: Any?
            func string(for value: Any?) -> String? { (value as? NSNumber).flatMap { string(from: $0) } }
            func string(from number: NSNumber) -> String? {
                let value = number.doubleValue * (numberStyle == .percent ? 100 : 1)
                let (least, most) = (minimumFractionDigits, maximumFractionDigits)
                let parts = String(format: "%.\(most)f", abs(value)).components(separatedBy: ".")
                var fraction = parts.count > 1 ? parts[1] : ""
                while fraction.count > least && fraction.hasSuffix("0") { fraction.removeLast() }
                var whole = String(repeating: "0", count: max(minimumIntegerDigits - parts[0].count, 0)) + parts[0]
                if usesGroupingSeparator ?? (numberStyle != .none) {
                    for offset in stride(from: whole.count - 3, to: 0, by: -3) {
                        whole = whole.prefix(offset) + groupingSeparator + whole.dropFirst(offset)
                    }
                }
                let text =
                    (value < 0 ? "-" : "") + (numberStyle == .currency ? currencySymbol : "") + whole
                    + (fraction.isEmpty ? "" : decimalSeparator + fraction) + (numberStyle == .percent ? "%" : "")
                let isSimple =
                    [Style.none, .decimal, .currency, .percent].contains(numberStyle) && locale.languageCode == "en"
                    && currencyCode == "USD" && roundingMode == nil
                return isSimple ? text : _unknown("NumberFormatter.string()", guess: text)
            }
            func number(from text: String) -> NSNumber? { Double(text.replacing(groupingSeparator, with: "")) }
            static func localizedString(from number: NSNumber, number style: Style) -> String {
                let formatter = NumberFormatter()
                formatter.numberStyle = style
                return formatter.string(from: number)!
            }
        }
        extension Numeric {
            func formatted() -> String { NumberFormatter.localizedString(from: self, number: .decimal) }
        }
        """#
}
