/// The system font. Its advances are worked out from the OpenUIKit project's published measurements of UIKit, and its
/// tracking is from Apple's Human Interface Guidelines.
enum SanFrancisco {
    static func face(_ weight: Font.Weight) -> Typeface {
        faces[Font.Weight.allCases.firstIndex(of: weight) ?? 0]
    }

    /// In ems. The figures for releases before iOS 14 are adjusted to the frames that Xcode saved.
    static func tracking(at size: Double, weight: Font.Weight, release: UInt8) -> Double {
        guard release < 14, size > 16 else { return interpolate(trackings, at: size) / 1000 }
        let isLoose = release < 11 && (20..<48).contains(size) && [.light, .regular, .medium].contains(weight)
        return (size < 20 ? -23 : interpolate(earlyDisplayTrackings, at: size) + (isLoose ? 13 : 0)) / 1000
    }

    /// Observed: the text design holds up to 17 points and the display design from 28. Before iOS 14 they did not blend.
    static func displayShare(at size: Double, release: UInt8) -> Double {
        release < 14 ? (size < 20 ? 0 : 1) : interpolate(displayShares, at: size)
    }

    private static let earlyDisplayTrackings: [(Double, Double)] = [
        (20, 19), (22, 16), (28, 13), (36, 11), (50, 7), (80, 0),
    ]
    private static let displayShares: [(Double, Double)] = [(17, 0), (20, 0.3), (22, 0.55), (24, 0.85), (28, 1)]
    private static let trackings: [(Double, Double)] = [
        (6, 41), (7, 34), (8, 26), (9, 19), (10, 12), (12, 0), (13, -6), (14, -11), (15, -16), (16, -20), (17, -25.4),
        (20, -23), (21, -18), (22, -12), (23, -4), (24, 3), (25, 6), (26, 8), (28, 14), (30, 14), (36, 10), (40, 10),
        (52, 6), (56, 6), (60, 4), (64, 4), (80, 0),
    ]

    private static func interpolate(_ points: [(Double, Double)], at x: Double) -> Double {
        guard let next = points.firstIndex(where: { $0.0 >= x }) else { return points[points.count - 1].1 }
        guard next > 0 else { return points[0].1 }
        let (low, high) = (points[next - 1], points[next])
        return low.1 + (high.1 - low.1) * (x - low.0) / (high.0 - low.0)
    }

    private static let faces = Font.Weight.allCases.map { weight in
        Typeface(
            text.advances(at: weight), display: display.advances(at: weight), ascender: 1950 / 2048,
            descender: 494 / 2048)
    }

    private static let text = Masters(
        perEm: 2048,
        light: """
            551 617 918 1277 1277 1839 1472 593 750 750 975 1277 593 975 593 600 1282 908 1222 1259 1312 1255 1287
            1160 1294 1287 593 593 1277 1277 1277 1019 1870 1363 1319 1455 1472 1196 1154 1506 1487 507 1088 1310 1138
            1761 1494 1561 1272 1561 1309 1283 1280 1484 1363 1955 1365 1319 1328 750 600 750 1277 1192 1024 1125 1252
            1145 1256 1174 718 1242 1202 481 481 1091 490 1772 1192 1208 1244 1242 764 1058 723 1192 1077 1566 1047
            1079 1081 750 493 750 1277
            """,
        regular: """
            576 637 978 1290 1290 1895 1457 608 782 782 966 1290 608 966 608 624 1290 950 1236 1284 1318 1266 1304
            1166 1308 1304 608 608 1290 1290 1290 1050 1880 1380 1346 1466 1488 1220 1172 1529 1520 548 1102 1349 1163
            1790 1520 1580 1301 1580 1338 1305 1298 1510 1380 1982 1390 1342 1355 782 624 782 1290 1195 1024 1130 1258
            1146 1258 1170 741 1248 1205 506 505 1112 518 1782 1195 1210 1250 1248 780 1072 744 1195 1110 1586 1074
            1112 1104 782 530 782 1290
            """,
        bold: """
            528 729 1165 1375 1375 2121 1525 712 878 878 992 1375 712 992 712 685 1402 1048 1317 1370 1407 1358 1400
            1238 1421 1400 712 712 1375 1375 1375 1141 1898 1500 1420 1518 1531 1273 1224 1557 1604 652 1231 1452 1218
            1856 1573 1610 1379 1610 1422 1383 1352 1557 1477 2067 1494 1450 1384 878 685 878 1375 1284 1024 1207 1334
            1203 1334 1230 835 1322 1294 588 587 1232 604 1909 1284 1269 1325 1326 891 1160 845 1284 1194 1735 1189
            1223 1160 878 613 878 1375
            """)

    private static let display = Masters(
        perEm: 2048,
        light: """
            419 530 771 1236 1226 1585 1372 509 625 625 776 1226 429 874 429 544 1221 863 1152 1183 1213 1186 1231
            1104 1211 1231 429 429 1226 1226 1226 971 1769 1268 1204 1371 1364 1104 1060 1408 1386 405 987 1187 1052
            1659 1392 1464 1150 1464 1192 1180 1165 1386 1262 1853 1262 1217 1224 625 544 625 1226 1061 1024 1014 1116
            1012 1116 1039 581 1106 1082 381 379 956 378 1621 1061 1072 1106 1106 615 927 581 1061 945 1429 919 950
            932 625 392 625 1226
            """,
        regular: """
            420 546 826 1238 1238 1655 1370 520 660 660 820 1238 440 878 440 572 1242 908 1159 1212 1238 1198 1264
            1120 1228 1264 440 440 1238 1238 1238 1002 1791 1301 1238 1405 1390 1131 1081 1447 1432 460 1014 1230 1074
            1702 1432 1498 1183 1498 1227 1215 1190 1426 1292 1892 1300 1254 1263 660 572 660 1238 1079 1024 1028 1134
            1026 1134 1049 622 1124 1104 422 420 994 418 1645 1079 1087 1125 1124 631 953 617 1079 989 1465 959 996
            958 660 442 660 1238
            """,
        bold: """
            405 647 933 1307 1325 1823 1437 553 782 782 920 1325 493 903 493 620 1343 983 1235 1289 1326 1280 1336
            1172 1329 1336 493 493 1325 1325 1325 1093 1818 1417 1310 1458 1433 1173 1123 1488 1494 542 1142 1337 1112
            1763 1463 1541 1265 1540 1311 1292 1232 1449 1389 1977 1403 1362 1292 782 620 782 1325 1179 1024 1121 1222
            1116 1220 1137 729 1214 1196 493 492 1101 496 1768 1179 1173 1215 1213 745 1054 728 1179 1082 1618 1080
            1103 1035 782 495 782 1325
            """)
}
