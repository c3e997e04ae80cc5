import LayoutEngine
import ProjectFiles
import UIModel

/// Works out where a list's parts go, from the top down. Only those near the bounds are asked about and measured, and
/// the rest are estimated, so the cost follows what is in sight.
///
/// A list that scrolls sideways is worked out as if it scrolled down, and turned at the end.
struct ListPlacement {
    /// How many items past the bounds are still worked out one by one, so that a short list's content size is exact.
    private static let lookahead = 200
    /// A list that is as tall as its content could otherwise make every row.
    private static let mostInSight = 300

    private let description: ListDescription
    private let bounds: Rect
    /// The size that a part asks for. It may make the part's view only if it is in sight.
    private let fit: (ListPart, PerAxis<Extent>, _ isInSight: Bool) -> Size
    private var cursor = 0.0
    private var placed: [(part: ListPart, frame: Rect)] = []
    private var passed = 0

    init(_ description: ListDescription, bounds: Rect, fit: @escaping (ListPart, PerAxis<Extent>, Bool) -> Size) {
        self.description = description
        let isTurned = description.axis == .horizontal
        self.bounds = isTurned ? bounds.turned : bounds
        self.fit = isTurned ? { fit($0, PerAxis($1.vertical, $1.horizontal), $2).turned } : fit
    }

    /// The frames of the parts in sight, and the size of the content.
    mutating func run() -> (frames: [(part: ListPart, frame: Rect)], size: Size) {
        addStrip(.top, .fixed(description.topHeight))
        for index in 0..<description.sectionCount {
            guard passed < 4 * Self.lookahead else {
                cursor *= Double(description.sectionCount) / Double(index)
                break
            }
            let section = description.section(index)
            cursor += section.padding + (index > 0 ? description.sectionSpacing : 0)
            if cursor > bounds.maxY { passed += 1 }
            addStrip(.header(section: index), section.header)
            if section.count > 0 { addItems(of: section, index) }
            addStrip(.footer(section: index), section.footer)
        }
        addStrip(.bottom, .fixed(description.bottomHeight))
        let size = Size(width: bounds.width, height: min(cursor, Limit.magnitude))
        return description.axis == .horizontal
            ? (placed.map { ($0.part, $0.frame.turned) }, size.turned) : (placed, size)
    }

    private mutating func addItems(of section: ListSection, _ number: Int) {
        let insets = description.axis == .horizontal ? section.insets.turned : section.insets
        let room = (start: insets.left, length: max(bounds.width - insets.left - insets.right, 0))
        cursor += insets.top
        switch section.layout {
        case .rows(let estimate, let height):
            addRows(section.count, of: number, room, estimate: max(estimate, 1), height: height)
        case .flow(let lineSpacing, let itemSpacing, let size):
            let isTurned = description.axis == .horizontal
            addLines(section.count, of: number, room, spacing: Size(width: itemSpacing, height: lineSpacing)) {
                let extents = size($0)
                return isTurned ? PerAxis(extents.vertical, extents.horizontal) : extents
            }
        case .groups(let group, let spacing, let scrollsAcross):
            addGroups(
                description.axis == .horizontal ? group.turned : group, section.count, of: number, room, spacing,
                scrollsAcross)
        }
        cursor += insets.bottom
    }

    private typealias Room = (start: Double, length: Double)

    private func isInSight(_ frame: Rect) -> Bool {
        placed.count < Self.mostInSight && frame.minY < bounds.maxY && frame.maxY > bounds.minY
            && frame.minX < bounds.maxX
    }

    private func size(of part: ListPart, _ extents: PerAxis<Extent>, at origin: Point) -> Size {
        let estimate = Size(width: extents.horizontal.length, height: extents.vertical.length)
        guard extents.horizontal.isFitted || extents.vertical.isFitted else { return estimate }
        return fit(
            part, extents,
            isInSight(Rect(origin: origin, size: Size(width: estimate.width, height: max(estimate.height, 1)))))
    }

    private mutating func place(_ part: ListPart, _ frame: Rect) {
        if isInSight(frame), frame.height > 0 {
            placed.append((part, frame))
        } else if frame.maxY >= bounds.minY {
            passed += 1
        }
    }

    private mutating func addStrip(_ part: ListPart, _ height: Extent?, in room: Room? = nil) {
        guard let height, height != .fixed(0) else { return }
        let (origin, width) = (Point(x: room?.start ?? 0, y: cursor), room?.length ?? bounds.width)
        let frame = Rect(origin: origin, size: size(of: part, PerAxis(.fixed(width), height), at: origin))
        place(part, frame)
        cursor = frame.maxY
    }

    private mutating func addRows(
        _ count: Int, of section: Int, _ room: Room, estimate: Double, height: (Int) -> Extent
    ) {
        let far = max((bounds.minY - cursor) / estimate - Double(Self.lookahead), 0)
        var index = Int(min(far, Double(count)))
        cursor += Double(index) * estimate
        while index < count, passed < Self.lookahead {
            let extent = height(index)
            if extent == .fixed(0) { passed += 1 }
            addStrip(.item(section: section, index: index), extent, in: room)
            index += 1
        }
        cursor += Double(count - index) * estimate
    }

    /// Documented: a line takes as many items as fit, and they share what is left over. One alone is in the middle.
    private mutating func addLines(
        _ count: Int, of section: Int, _ room: Room, spacing: Size, extents: (Int) -> PerAxis<Extent>
    ) {
        let top = cursor
        var (index, lastGap) = (0, Double?.none)
        while index < count, passed < Self.lookahead {
            var (sizes, used, isFull) = ([Size](), 0.0, false)
            while index + sizes.count < count, !isFull, sizes.count < Self.mostInSight {
                let item = index + sizes.count
                let next = size(of: .item(section: section, index: item), extents(item), at: Point(x: 0, y: cursor))
                isFull = !sizes.isEmpty && used + next.width > room.length + .tolerance
                if !isFull { (sizes, used) = (sizes + [next], used + next.width + spacing.width) }
            }
            let spare = room.length - sizes.reduce(0) { $0 + $1.width }
            let isAlone =
                sizes.count == 1 && (isFull || lastGap == nil && 2 * sizes[0].width + spacing.width > room.length)
            let gap = isFull && sizes.count > 1 ? spare / Double(sizes.count - 1) : lastGap ?? spacing.width
            if isFull, sizes.count > 1 { lastGap = gap }
            let height = sizes.map(\.height).max() ?? 0
            var x = room.start + (isAlone ? spare / 2 : 0)
            for size in sizes {
                place(
                    .item(section: section, index: index),
                    Rect(origin: Point(x: x, y: cursor + (height - size.height) / 2), size: size))
                (x, index) = (x + size.width + gap, index + 1)
            }
            cursor += height + (index < count ? spacing.height : 0)
        }
        if index < count {
            cursor += Double(count - index) * (index > 0 ? (cursor - top) / Double(index) : TableStyle.rowHeight)
        }
    }

    private mutating func addGroups(
        _ group: ListGroup, _ count: Int, of section: Int, _ room: Room, _ spacing: Double, _ scrollsAcross: Bool
    ) {
        let (top, container) = (cursor, Size(width: room.length, height: bounds.height))
        var (next, x, bottom) = (0, room.start, cursor)
        while next < count, passed < Self.lookahead, x < bounds.maxX {
            let before = next
            let extents = PerAxis(
                group.size.horizontal.extent(in: container), group.size.vertical.extent(in: container))
            let size = add(group, extents, at: Point(x: x, y: cursor), items: (section, count), next: &next)
            guard next > before else { break }
            bottom = max(bottom, cursor + size.height)
            if scrollsAcross { x += max(size.width + spacing, 1) } else { cursor = bottom + spacing }
        }
        let rest = scrollsAcross || next == 0 ? 0 : Double(count - next) * (bottom - top) / Double(next)
        cursor = bottom + rest
    }

    /// Places an item, or a group's members in turn for as long as they fit, and gives the size that it took.
    private mutating func add(
        _ group: ListGroup, _ extents: PerAxis<Extent>, at origin: Point, items: (section: Int, count: Int),
        next: inout Int
    ) -> Size {
        guard !group.members.isEmpty else {
            let part = ListPart.item(section: items.section, index: next)
            let size = size(of: part, extents, at: origin)
            // Documented: insets are ignored along an axis that is estimated.
            var insets = group.insets
            if extents.horizontal.isFitted { (insets.left, insets.right) = (0, 0) }
            if extents.vertical.isFitted { (insets.top, insets.bottom) = (0, 0) }
            place(part, Rect(origin: origin, size: size).inset(by: insets))
            next += 1
            return size
        }
        let axis = group.axis
        var size = Size(width: extents.horizontal.length, height: extents.vertical.length)
        let inner = Rect(origin: origin, size: size).inset(by: group.insets)
        let most = min(group.count ?? (extents[axis].isFitted ? group.members.count : .max), Self.mostInSight)
        var (used, across, taken) = (0.0, 0.0, 0)
        while next < items.count, taken < most {
            let member = group.members[taken % group.members.count]
            var own = PerAxis(
                member.size.horizontal.extent(in: inner.size), member.size.vertical.extent(in: inner.size))
            if let count = group.count, !extents[axis].isFitted {
                own[axis] = .fixed((inner.size[axis] - group.spacing * Double(count - 1)) / Double(count))
            } else if case .fixed(let length) = own[axis], length > 0, taken == 0 || group.members.count == 1,
                member.size[axis].isFraction
            {
                // Observed: fractions that fill the group give up the spacing between them.
                let fitting = max((inner.size[axis] / length + .tolerance).rounded(.down), 1)
                own[axis] = .fixed(length - group.spacing * (fitting - 1) / fitting)
            }
            guard taken == 0 || extents[axis].isFitted || used + own[axis].length <= inner.size[axis] + 0.5 else {
                break
            }
            var start = inner.origin
            start[axis] += used
            let took = add(member, own, at: start, items: items, next: &next)
            (used, across, taken) = (used + took[axis] + group.spacing, max(across, took[axis.other]), taken + 1)
        }
        if extents[axis].isFitted {
            size[axis] = max(used - group.spacing, 0) + group.insets.start(axis) + group.insets.end(axis)
        }
        if extents[axis.other].isFitted {
            size[axis.other] = across + group.insets.start(axis.other) + group.insets.end(axis.other)
        }
        return size
    }
}

extension Size {
    fileprivate var turned: Size { Size(width: height, height: width) }
}

extension Rect {
    fileprivate var turned: Rect { Rect(x: minY, y: minX, width: height, height: width) }
}

extension Insets {
    fileprivate var turned: Insets { Insets(top: left, left: top, bottom: right, right: bottom) }
}

extension ListGroup {
    fileprivate var turned: ListGroup {
        var group = self
        (group.size, group.insets) = (PerAxis(size.vertical.turned, size.horizontal.turned), insets.turned)
        (group.axis, group.members) = (axis.other, members.map(\.turned))
        return group
    }
}

extension ListGroup.Dimension {
    fileprivate var turned: Self {
        switch self {
        case .fractionalWidth(let share): .fractionalHeight(share)
        case .fractionalHeight(let share): .fractionalWidth(share)
        default: self
        }
    }

    fileprivate var isFraction: Bool {
        switch self {
        case .fractionalWidth, .fractionalHeight: true
        default: false
        }
    }
}
