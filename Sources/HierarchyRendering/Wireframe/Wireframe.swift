import ProjectFiles
import UIModel

/// A picture in box-drawing characters. Edges keep their order, but not their scale; see `Ruler`.
package struct Wireframe {
    /// A view that can be seen, and the part of it that can.
    private struct Figure {
        var place: Int
        var rect: Rect
        /// Where a view that is too low for a box is drawn, as `[name]`.
        var line: Double?
    }

    private let picture: Picture
    private let columns: Int
    private var figures: [Figure] = []
    private var boxes: [CharacterGrid.Box] = []
    private var grid = CharacterGrid(columns: 0, rows: 0)
    /// The layers whose names were written.
    private var named: Set<Int> = []
    /// The figures on one line whose names were cut short, and the cells that they took.
    private var cramped: [(index: Int, room: Range<Int>)] = []

    /// The drawing and its key take at most `columns` by `rows` cells.
    package static func lines(of picture: Picture, columns: Int, rows: Int) -> [String] {
        var wireframe = Wireframe(picture: picture, columns: max(columns, 20))
        wireframe.draw(rows: max(rows - wireframe.key.count - 2, 4))
        return wireframe.grid.lines + (wireframe.key + wireframe.footer).map { $0.inOneLine.cut(to: wireframe.columns) }
    }

    private init(picture: Picture, columns: Int) {
        self.picture = picture
        self.columns = columns
    }

    private mutating func draw(rows: Int) {
        let bounds = picture.bounds
        guard bounds.components.allSatisfy(\.isFinite) else { return }
        // A cell is twice as high as it is wide. Names need width, so a tall screen is stretched to up to three times its own.
        let down = min(Double(rows) / max(bounds.height, 1), Double(columns) / max(bounds.width, 1) / 2, 0.25)
        collectFigures(rowHeight: 1 / down)
        let across = Ruler(edges: figures.flatMap { [$0.rect.minX, $0.rect.maxX] }, scale: down * 6, limit: columns)
        let levels = Ruler(
            edges: figures.flatMap { $0.line.map { [$0] } ?? [$0.rect.minY, $0.rect.maxY] }, scale: down, limit: rows)
        boxes = figures.map {
            CharacterGrid.Box(
                columns: across[$0.rect.minX]...across[$0.rect.maxX],
                rows: levels[$0.line ?? $0.rect.minY]...levels[$0.line ?? $0.rect.maxY])
        }
        grid = CharacterGrid(columns: across.count, rows: levels.count)
        for (figure, box) in zip(figures, boxes) where box.rows.count > 1 {
            if picture.layers[figure.place].isOpaque { grid.clear(box) }
            grid.stroke(box, with: pen(for: figure.place))
        }
        // Marked views get the room first, and then those in front, which have the least.
        let shown = uncovered
        for index in shown.filter({ isMarked(figures[$0].place) }) + shown.filter({ !isMarked(figures[$0].place) }) {
            if boxes[index].rows.count == 1 ? writeLine(index) : writeName(index) { named.insert(figures[index].place) }
        }
        for (index, room) in cramped { writeBeside(index, room: room) }
        figures = shown.map { figures[$0] }
    }

    private mutating func collectFigures(rowHeight: Double) {
        let parents = Set(picture.layers.filter(\.isVisible).compactMap(\.parent))
        var lines: [Double] = []
        for (place, layer) in picture.layers.enumerated() where layer.isVisible && isDrawn(place) {
            guard layer.box.components.allSatisfy(\.isFinite),
                let rect = layer.box.touching(picture.bounds)?.touching(layer.clip?.rect ?? picture.bounds)
            else { continue }
            var figure = Figure(place: place, rect: rect)
            if !parents.contains(place), layer.parent != nil, rect.height < max(rowHeight * 2.2, 24) {
                // Views that stand side by side share a line, though their centres differ a little.
                figure.line = lines.suffix(8).first { abs($0 - rect.center.y) < rect.height / 3 } ?? rect.center.y
                lines.append(figure.line ?? 0)
            }
            figures.append(figure)
        }
    }

    /// UIKit's wrappers are left out, but not its bars, their items or a sheet.
    private func isDrawn(_ place: Int) -> Bool {
        let layer = picture.layers[place]
        let isBar = [.navigationBar, .tabBar, .toolbar].contains(layer.kind)
        return !layer.isPrivate || layer.parent == nil || isBar || layer.text != nil || isMarked(place)
            || layer.isOpaque
    }

    /// The figures that no larger opaque view hides, front to back. A marked one is named even so.
    private var uncovered: [Int] {
        var covers: [Rect] = []
        return figures.indices.reversed().filter { index in
            let figure = figures[index]
            if !isMarked(figure.place), covers.contains(where: { $0.encloses(figure.rect) && $0 != figure.rect }) {
                return false
            }
            if picture.layers[figure.place].isOpaque, boxes[index].rows.count > 2 { covers.append(figure.rect) }
            return true
        }
    }

    private func isMarked(_ place: Int) -> Bool { !marks(of: place).isEmpty || picture.layers[place].border != nil }

    private func marks(of place: Int) -> String {
        let layer = picture.layers[place]
        return (place == picture.selection ? "*" : "") + (layer.isInConflict ? "!" : "")
            + (layer.isAmbiguous ? "?" : "")
    }

    private func pen(for place: Int) -> CharacterGrid.Pen {
        let layer = picture.layers[place]
        return place == picture.selection
            ? .heavy : layer.border != nil ? .double : layer.isAmbiguous ? .dashed : .plain
    }

    /// With its marks. UIKit's own views have only an address, so they go by their text or class.
    private func name(of place: Int) -> String {
        let layer = picture.layers[place]
        return marks(of: place) + (layer.isAnonymous ? layer.text ?? layer.className : layer.name).inCells
    }

    /// The name, with the text where there is room for some of it.
    private func label(of place: Int, width: Int) -> String {
        let (layer, name) = (picture.layers[place], name(of: place))
        guard let text = layer.text, !text.isEmpty, !layer.isAnonymous, width - name.columns >= 8 else {
            return name.cut(to: width)
        }
        return "\(name) \"\(String(text.prefix(width)).inCells.cut(to: width - name.columns - 3))\""
    }

    /// `[name   ]`. Where an end falls on the edge of a box, that edge stands for it.
    private mutating func writeLine(_ index: Int) -> Bool {
        let (box, place) = (boxes[index], figures[index].place)
        let row = box.rows.lowerBound
        let room = grid.freeStretch(in: Range(box.columns), row: row)
        guard room.count >= 3 else {
            if let column = room.first {
                grid.write(marks(of: place).first.map(String.init) ?? "▫", column: column, row: row)
            }
            return false
        }
        let (open, close) = picture.layers[place].border == nil ? ("[", "]") : ("⟦", "⟧")
        let text = label(of: place, width: room.count - 2)
        grid.write(open + text.padded(to: room.count - 2) + close, column: room.lowerBound, row: row)
        if text.hasSuffix("…") { cramped.append((index, room)) }
        return room.count > 4
    }

    /// `[  ] name`, where the cells to the right are still empty.
    private mutating func writeBeside(_ index: Int, room: Range<Int>) {
        let (row, place) = (boxes[index].rows.lowerBound, figures[index].place)
        let name = " " + name(of: place)
        guard grid.isEmpty(room.upperBound..<room.upperBound + name.columns + 1, row: row) else { return }
        grid.write(String(repeating: " ", count: room.count - 2), column: room.lowerBound + 1, row: row)
        grid.write(name, column: room.upperBound, row: row)
        named.insert(place)
    }

    /// On the top edge if it fits there, else just inside, else on the bottom edge.
    private mutating func writeName(_ index: Int) -> Bool {
        let (box, place) = (boxes[index], figures[index].place)
        guard !picture.layers[place].isAnonymous || picture.layers[place].text != nil || isMarked(place) else {
            return false
        }
        let wanted = name(of: place).columns
        let rooms = [box.rows.lowerBound, box.rows.lowerBound + 1, box.rows.upperBound].map {
            (row: $0, columns: grid.freeStretch(in: Range(box.columns), row: $0))
        }
        guard
            let room = rooms.first(where: { $0.columns.count >= wanted })
                ?? rooms.max(by: { $0.columns.count < $1.columns.count }),
            room.columns.count >= min(wanted, 3)
        else { return false }
        let isRoomy = room.columns.count >= wanted + 2
        let text = label(of: place, width: room.columns.count - (isRoomy ? 2 : 0))
        grid.write(isRoomy ? " \(text) " : text, column: room.columns.lowerBound, row: room.row)
        return true
    }

    /// What the marks mean, and every view that has one, since some of them may have no size or be off the screen.
    private var key: [String] {
        let groups = [
            ("* selected", picture.selection.map { [picture.layers[$0]] } ?? []),
            ("! in a conflict", picture.layers.filter(\.isInConflict)),
            ("? ambiguous", picture.layers.filter(\.isAmbiguous)),
        ]
        return groups.filter { !$1.isEmpty }.map { "\($0): \(listed($1.map(\.name), limit: 4))" }
            + (picture.offScreenNote.map { [$0] } ?? [])
    }

    private var footer: [String] {
        let unnamed = figures.count { !named.contains($0.place) && picture.layers[$0.place].isAppsOwn }
        return [picture.caption]
            + (unnamed > 0 && !picture.bounds.isEmpty
                ? ["no room to name \(counted(unnamed, "view")); 'draw VIEW' looks closer"] : [])
    }
}

extension Picture.Layer {
    fileprivate var isAnonymous: Bool { isPrivate && name.hasPrefix("0x") }
}

extension Rect {
    /// The shared part, which may have no area, as a view with no size has none.
    fileprivate func touching(_ other: Rect) -> Rect? {
        guard isEmpty else { return intersection(other) }
        let (x, y) = (extent(.horizontal), extent(.vertical))
        guard x.overlaps(other.extent(.horizontal)), y.overlaps(other.extent(.vertical)) else { return nil }
        let (across, down) = (x.clamped(to: other.extent(.horizontal)), y.clamped(to: other.extent(.vertical)))
        return Rect(enclosing: [
            Point(x: across.lowerBound, y: down.lowerBound), Point(x: across.upperBound, y: down.upperBound),
        ])
    }
}

extension String {
    /// One line, without the characters that take no cell or that turn the rest of the line round.
    fileprivate var inCells: String {
        inOneLine.filter {
            $0.unicodeScalars.first.map { ![.format, .nonspacingMark].contains($0.properties.generalCategory) } ?? false
        }
    }

    fileprivate func cut(to width: Int) -> String {
        guard columns > width else { return self }
        var room = width - 1
        let kept = prefix {
            room -= $0.columns
            return room >= 0
        }
        return width > 0 ? kept + "…" : ""
    }
}
