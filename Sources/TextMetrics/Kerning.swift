/// The pair kerning of San Francisco's regular weight, worked out from the OpenUIKit project's measurements.
enum Kerning {
    /// What the pair adds to its width, in ems. `blend` runs from the text design at 0 to the display design at 1.
    static func between(_ first: Unicode.Scalar, _ second: Unicode.Scalar, blend: Double) -> Double {
        guard first.isASCII, second.isASCII else { return 0 }
        let pair = table[Int(first.value << 7 | second.value)]
        return (Double(pair.text) + Double(pair.display - pair.text) * blend) * -10 / 2048
    }

    private static let table: [(text: Int8, display: Int8)] = {
        var table = [(text: Int8, display: Int8)](repeating: (0, 0), count: 128 * 128)
        for line in classes.split(separator: "\n") {
            let words = line.split(separator: " ")
            for index in stride(from: 1, to: words.count - 2, by: 3) {
                let amounts = (Int8(words[index + 1]) ?? 0, Int8(words[index + 2]) ?? 0)
                for first in words[0].utf8 {
                    for second in words[index].utf8 { table[Int(first) << 7 | Int(second)] = amounts }
                }
            }
        }
        return table
    }()

    /// Each line has the first letters of some pairs. Then, for each group of second letters, comes how much closer
    /// they are set in the text design and in the display design, in units of 10/2048 em.
    private static let classes = """
        A "' 16 12 ? 12 7 CGOQ 7 4 T 17 20 U 3 2 V 13 16 W 11 13 Y 15 18 a 1 0 cdegoq 6 2 f 3 0 s 2 0 t 6 5 u 5 3
        A vwy 14 8 - 3 3
        B Y 4 0
        C A 4 0 T 5 7 XY 3 5
        DOQ ,. 9 15 A 7 4 T 6 9 VWX 5 5 Y 7 7 Z 6 0 x 2 2
        F ,. 17 0 A 7 10 J 10 19 a 7 7 cdegoq 0 4 svwy 0 3 z 7 5
        G ATXY 3 0
        HIMN a 0 3
        JU ,. 5 0 A 3 2 as 0 2
        K - 22 14 CGOQ 8 6 S 5 0 a 2 3 cdegoq 8 6 s 5 3 t 4 0 u 7 0 vwy 13 3
        L "' 18 12 - 17 7 ? 14 0 CGOQ 6 6 TY 19 21 U 5 7 VW 14 12 cdegoq 5 3 t 5 5 vwy 14 10
        P ,. 20 14 A 9 11 J 11 19 X 6 0 YZ 4 2 a 4 9 cdegoqs 3 5 ft -5 0 vy -4 0
        R VW 3 0 Y 4 4 a 0 2 cdegoq 3 0 f -2 0 s 2 0 t -5 0
        S T 0 4 VW 2 0 Y 2 4
        T ,. 17 14 - 15 15 :; 8 15 A 17 20 CGOQ 6 9 J 15 15 a 21 27 cdegoq 20 27 ij 2 5 mnpru 15 23 s 15 27
        T vwy 13 24 xz 12 25
        V ,. 20 19 - 10 6 :; 12 0 A 13 16 CGOQ 5 0 J 12 14 S 2 2 acdegoq 10 14 i 0 3 mnpr 6 5 s 9 12 u 5 8 vwxyz 3 3
        W ,. 20 14 - 10 6 :; 10 0 A 11 13 CGOQ 6 5 J 12 9 a 10 14 cdegoq 10 11 mnpru 6 3 s 7 10 vwxyz 3 1
        X - 13 9 CGOQ 5 9 a 2 4 cdegoq 7 7 su 3 2 t 4 0 vwy 6 4
        Y ,. 20 18 - 16 15 :; 12 0 A 15 18 CGOQ 7 11 J 15 13 S 2 7 a 16 20 cdegoq 17 19 mnpr 11 12 s 15 20 u 12 14
        Y vwxyz 7 6
        Z CGOQ 6 0 cdegoq 3 2
        ahmn "' 0 4 T 15 26 VW 10 12 Y 15 18 vy 4 0 w 5 0
        bop ,. 2 6 A 6 2 T 20 25 VW 10 13 Y 17 19 vy 4 4 w 4 0 x 5 7 z 3 4
        c T 13 13 VW 6 6 f -4 0 t -2 0
        e A 4 2 T 20 27 VW 10 10 Y 17 12 vy 2 4 x 4 2
        f ,. 11 7 - 5 4 a 3 6 cdegoq 4 10 s 5 0
        ij "' 3 0 T 2 5
        k - 9 5 a 3 0 cdegoq 5 5 s 4 4
        r ,. 13 10 - 8 4 / 7 4 ? -4 0 A 8 0 T 11 17 a 0 2 cdegoq 3 5 f -6 0 mnpr -2 0 s 2 0 t -2 -5 vy -1 -3
        s T 15 27 VW 8 11 sx 2 0 t 1 0 vwy 3 0
        t - 4 0 T 7 8 a 0 2 cdegoq 2 3 s 2 0
        u T 16 22 f -3 0
        vy ,. 15 15 / 11 9 A 14 8 T 13 24 a 4 2 cdegoq 4 4 s 3 0
        w ,. 15 12 A 14 7 T 13 20 a 3 2 cdegoq 4 0 s 3 0
        x - 4 4 a 0 2 cdegoq 5 2 f -4 0 s 2 0
        z - 12 3 cdegoq 3 4
        09 ,. 8 4 7 4 4
        3568 ,. 7 3
        14 ,. 6 0
        7 ,. 24 20 0368 3 2 4 11 14 7 -4 0 : 6 4
        ,. 06 9 2 1 9 8 3578 7 2 4 5 0 9 8 0 CGOQ 12 12 cdegoq 4 5
        : 47 3 0
        """
}
