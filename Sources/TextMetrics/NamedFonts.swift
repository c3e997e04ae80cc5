import Synchronization

/// The fonts that are asked for by name.
///
/// Helvetica, Helvetica Neue, Arial and the fixed-width families have their published widths. Any other borrows Helvetica
/// Neue's, scaled to its average where that is known. Line metrics are recalled from the fonts' own tables.
extension Typeface {
    /// The face with this PostScript name, such as `AvenirNext-DemiBold`.
    static func named(_ name: String) -> Typeface {
        made.withLock { made in
            let face = made[name] ?? make(name.lowercased().filter(\.isLetter))
            made[name] = face
            return face
        }
    }

    static func isPartOfSystem(_ name: String) -> Bool {
        let letters = name.lowercased().filter(\.isLetter)
        return name.hasPrefix(".") || families.contains { letters.hasPrefix($0.0) }
    }

    private static let made = Mutex<[String: Typeface]>([:])

    private enum Widths {
        case neue, helvetica
        case fixed(Double)
        /// Helvetica Neue's, times this.
        case scaled(Double)
    }

    private static func make(_ name: String) -> Typeface {
        let has = { (word: String) in name.indices.contains { name[$0...].hasPrefix(word) } }
        let weight = weightWords.first { has($0.0) }?.1 ?? .regular
        if name.hasPrefix("sf") && !has("mono") || name.hasPrefix("sanfrancisco") { return SanFrancisco.face(weight) }
        let (_, ascender, descender, gap, widths) =
            (families + freeFamilies).first { name.hasPrefix($0.0) } ?? ("", 0.96, 0.23, 0.01, .scaled(1))
        let narrowing = has("condensed") || has("narrow") ? 0.8 : 1
        let (advances, kerning): ([Double], Double) =
            switch widths {
            case .neue: (neue.advances(at: weight).map { $0 * narrowing }, 0.2)
            case .helvetica: (helvetica.advances(at: weight), 0.2)
            case .fixed(let width): (Array(repeating: width, count: 95), 0)
            case .scaled(let factor): (neue.advances(at: weight).map { $0 * factor * narrowing }, 0.2)
            }
        let isScaled = if case .scaled = widths { true } else { narrowing != 1 }
        // Helvetica Neue's medium and bold weights stand a little taller than the others.
        let isTall = name.hasPrefix("helveticaneue") && (weight == .medium || weight == .bold)
        return Typeface(
            advances, ascender: isTall ? 0.975 : ascender, descender: isTall ? 0.217 : descender, gap: gap,
            kerning: kerning, isSubstitute: isScaled)
    }

    private static let weightWords: [(String, Font.Weight)] = [
        ("ultralight", .ultraLight), ("extralight", .thin), ("thin", .thin), ("light", .light), ("medium", .medium),
        ("semibold", .semibold), ("demi", .semibold), ("extrabold", .heavy), ("bold", .bold), ("heavy", .bold),
        ("black", .heavy),
    ]

    /// The start of the name, then ascender, descender and leading in ems. The first match counts.
    private static let families: [(String, Double, Double, Double, Widths)] = [
        ("helveticaneuelight", 0.967, 0.213, 0.029, .neue), ("helveticaneuethin", 0.967, 0.213, 0.029, .neue),
        ("helveticaneueultralight", 0.931, 0.213, 0.027, .neue), ("helveticaneue", 0.952, 0.213, 0.028, .neue),
        ("helvetica", 0.92, 0.23, 0, .helvetica), ("arialrounded", 0.946, 0.211, 0, .scaled(1.02)),
        ("arial", 0.905, 0.212, 0.033, .helvetica), ("menlo", 0.928, 0.236, 0, .fixed(0.602)),
        ("couriernew", 0.833, 0.3, 0, .fixed(0.6)), ("courier", 0.754, 0.246, 0, .fixed(0.6)),
        ("sfmono", 0.952, 0.241, 0, .fixed(0.618)), ("americantypewriter", 0.904, 0.25, 0, .scaled(1.06)),
        ("applesdgothicneo", 0.9, 0.3, 0, .scaled(0.94)), ("avenirnext", 1, 0.366, 0, .scaled(1.02)),
        ("avenir", 1, 0.366, 0, .scaled(1)), ("baskerville", 0.898, 0.246, 0, .scaled(0.88)),
        ("chalkboardse", 1.131, 0.283, 0, .scaled(1.02)), ("dinalternate", 0.938, 0.226, 0, .scaled(0.92)),
        ("dincondensed", 0.712, 0.288, 0.2, .scaled(0.85)), ("futura", 1.039, 0.26, 0.03, .scaled(1)),
        ("georgia", 0.917, 0.219, 0, .scaled(0.99)), ("gillsans", 0.918, 0.23, 0, .scaled(0.9)),
        ("hira", 0.88, 0.12, 0.5, .scaled(1.1)), ("iowanoldstyle", 1.031, 0.334, 0, .scaled(1)),
        ("markerfelt", 0.868, 0.218, 0, .scaled(0.88)), ("noteworthy", 1.28, 0.32, 0, .scaled(0.9)),
        ("optima", 0.919, 0.268, 0.025, .scaled(0.96)), ("palatino", 0.823, 0.277, 0, .scaled(0.99)),
        ("pingfang", 1.06, 0.34, 0, .scaled(1.03)), ("timesnewroman", 0.891, 0.216, 0.042, .scaled(0.9)),
        ("trebuchet", 0.939, 0.222, 0, .scaled(1.01)), ("verdana", 1.005, 0.21, 0, .scaled(1.14)),
    ]

    /// Free fonts that apps often bring with them.
    private static let freeFamilies: [(String, Double, Double, Double, Widths)] = [
        ("inter", 0.969, 0.241, 0, .scaled(1.05)), ("lato", 0.987, 0.213, 0, .scaled(0.98)),
        ("montserrat", 0.968, 0.251, 0, .scaled(1.12)), ("notosans", 1.069, 0.293, 0, .scaled(1.05)),
        ("nunito", 1.011, 0.353, 0, .scaled(1)), ("opensans", 1.069, 0.293, 0, .scaled(1.045)),
        ("poppins", 1.05, 0.35, 0.1, .scaled(1.11)), ("raleway", 0.94, 0.234, 0, .scaled(1.03)),
        ("roboto", 0.928, 0.244, 0, .scaled(0.99)), ("sourcesans", 0.984, 0.273, 0, .scaled(0.93)),
    ]

    private static let neue = Masters(
        perEm: 1000,
        light: """
            278 241 370 556 556 889 611 278 241 241 352 600 278 370 278 333 556 556 556 556 556 556 556 556 556 556
            278 278 600 600 600 537 800 630 667 704 685 593 537 741 704 222 500 648 537 833 704 741 630 741 667 630
            556 685 593 907 574 611 574 241 333 241 600 500 185 519 574 519 574 519 259 556 537 185 185 500 185 833
            537 556 574 574 315 481 296 537 463 741 481 463 463 333 222 333 600
            """,
        regular: """
            278 259 426 556 556 1000 630 278 259 259 352 600 278 389 278 333 556 556 556 556 556 556 556 556 556 556
            278 278 600 600 600 556 800 648 685 722 704 611 574 759 722 259 519 667 556 871 722 760 648 760 685 648
            574 722 611 926 611 648 611 259 333 259 600 500 222 537 593 537 593 537 296 574 556 222 222 519 222 853
            556 574 593 593 333 500 315 556 500 758 518 500 480 333 222 333 600
            """,
        bold: """
            278 278 463 556 556 1000 685 278 296 296 407 600 278 407 278 371 556 556 556 556 556 556 556 556 556 556
            278 278 600 600 600 556 800 685 704 741 741 648 593 759 741 295 556 722 593 907 741 778 667 778 722 649
            611 741 630 944 667 667 648 333 371 333 600 500 259 574 611 574 611 574 333 611 593 258 278 574 258 906
            593 611 611 611 389 537 352 593 520 814 537 519 519 333 223 333 600
            """)

    private static let helvetica = Masters(
        perEm: 1000,
        regular: """
            278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556 556 556
            278 278 584 584 584 556 1015 667 667 722 722 667 611 778 722 278 500 667 556 833 722 778 667 778 722 667
            611 722 667 944 667 667 611 278 278 278 469 556 333 556 556 500 556 556 278 556 556 222 222 500 222 833
            556 556 556 556 333 500 278 556 500 722 500 500 500 334 260 334 584
            """,
        bold: """
            278 333 474 556 556 889 722 238 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556 556 556
            333 333 584 584 584 611 975 722 722 722 722 667 611 778 722 278 556 722 611 833 722 778 667 778 722 667
            611 722 667 944 667 667 611 333 278 333 584 556 333 556 611 556 611 556 333 611 611 278 278 556 278 889
            611 611 611 611 389 556 333 611 556 778 556 556 500 389 280 389 584
            """)
}
