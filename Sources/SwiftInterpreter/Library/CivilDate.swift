/// An instant in the Gregorian calendar at UTC, in English. It reads neither the system's locale nor its time zone.
struct CivilDate {
    private let year: Int
    private let month: Int
    private let day: Int
    private let weekday: Int
    private let second: Int

    private static let months = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]
    private static let weekdays = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]

    /// `seconds` count from 1970, and are held between the years 1 and 9999.
    init(seconds: Double) {
        let held = Int(min(max(seconds.isNaN ? 0 : seconds, -62_135_596_800), 253_402_300_799).rounded(.down))
        // Counting from 1 March of the year 0 puts each leap day at the end of its year.
        let total = held + 719_468 * 86_400
        let days = total / 86_400
        let (era, dayOfEra) = days.quotientAndRemainder(dividingBy: 146_097)
        let yearOfEra = (dayOfEra - dayOfEra / 1460 + dayOfEra / 36_524 - dayOfEra / 146_096) / 365
        let dayOfYear = dayOfEra - (365 * yearOfEra + yearOfEra / 4 - yearOfEra / 100)
        let sinceMarch = (5 * dayOfYear + 2) / 153
        second = total % 86_400
        weekday = (days + 3) % 7
        day = dayOfYear - (153 * sinceMarch + 2) / 5 + 1
        month = (sinceMarch + 2) % 12 + 1
        year = era * 400 + yearOfEra + (month <= 2 ? 1 : 0)
    }

    /// `format` is a Unicode date pattern, such as `MMM d 'at' h:mm a`.
    func text(in format: String) -> String {
        var (output, rest) = ("", format[...])
        while let letter = rest.first {
            let run = letter == "'" ? rest.dropFirst().prefix { $0 != "'" } : rest.prefix { $0 == letter }
            rest = rest.dropFirst(run.count + (letter == "'" ? 2 : 0))
            output += letter == "'" ? String(run) : field(letter, width: run.count) ?? String(run)
        }
        return output
    }

    private func field(_ letter: Character, width: Int) -> String? {
        func padded(_ number: Int) -> String {
            String(repeating: "0", count: max(width - String(number).count, 0)) + String(number)
        }
        func named(_ name: String) -> String { width > 3 ? name : String(name.prefix(3)) }
        return switch letter {
        case "y", "Y": padded(width == 2 ? year % 100 : year)
        case "M", "L": width > 2 ? named(Self.months[month - 1]) : padded(month)
        case "d": padded(day)
        case "E": named(Self.weekdays[weekday])
        case "H": padded(second / 3600)
        case "h", "j": padded((second / 3600 + 11) % 12 + 1)
        case "m": padded(second / 60 % 60)
        case "s": padded(second % 60)
        case "S": padded(0)
        case "a": second < 43_200 ? "AM" : "PM"
        case "z": "GMT"
        case "Z": "+0000"
        default: nil
        }
    }
}
