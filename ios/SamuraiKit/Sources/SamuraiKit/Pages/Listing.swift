// A page's groups and rows, with the identities that keep their views in place.

import SamuraiCore

extension PageRow {
    /// Its controls, but for a picture's parts.
    var items: [Item] {
        switch self {
        case .paragraph, .fact, .figures, .picture: []
        case .choice(let items), .buttons(let items): items
        case .switch(let item), .field(let item, _, _), .slider(let item, _, _, _): [item]
        case .button(let item, let accessory): [item, accessory].compactMap { $0 }
        }
    }

    /// The ids of all in it that can be used now.
    var controls: [String] {
        guard case .picture(_, _, let nodes) = self else {
            return items.filter(\.enabled).map(\.id)
        }
        return nodes.filter { $0.isPressable && $0.enabled }.map(\.id)
    }
}

public struct ListedRow: Identifiable, Equatable, Sendable {
    public let id: String
    public let row: PageRow
    public let hasRuleAbove: Bool
}

public struct ListedGroup: Identifiable, Equatable, Sendable {
    public enum Place: Sendable { case firstColumn, secondColumn, footer }

    public let id: Int
    public let place: Place
    public let isCard: Bool
    public let heading: String?
    public let rows: [ListedRow]

    /// A row is known by its first control, or else by where it stands.
    fileprivate init(number: Int, _ group: RowGroup) {
        let isCard = group.ground == .card
        var rows: [ListedRow] = []
        var mayRule = false
        for (index, row) in group.rows.enumerated() {
            let isFilled = row.items.contains(where: \.isPrimary)
            let id = row.items.first?.id ?? "\(number).\(index)"
            rows.append(ListedRow(id: id, row: row, hasRuleAbove: mayRule && !isFilled))
            mayRule = isCard && !isFilled
        }
        id = number
        place = group.ground == .footer ? .footer : group.column == 1 ? .secondColumn : .firstColumn
        heading = group.heading
        self.isCard = isCard
        self.rows = rows
    }
}

extension Page {
    public var listedGroups: [ListedGroup] {
        groups.enumerated().map { ListedGroup(number: $0, $1) }.filter { !$0.rows.isEmpty }
    }

    public func row(holding control: String) -> ListedRow? {
        listedGroups.flatMap(\.rows).first { $0.row.controls.contains(control) }
    }
}

extension Item {
    public var isPrimary: Bool { tone == .primary }
    public var isDestructive: Bool { tone == .destructive }
}

extension ReaderNode {
    public var isPressable: Bool { role != .text }
}

extension [Item] {
    /// Whether a segmented control across a small phone can show these options in full.
    public var fitInSegments: Bool {
        // A Japanese character is two letters wide.
        let widths = map { $0.label.unicodeScalars.reduce(0) { $0 + ($1.value < 0x3000 ? 1 : 2) } }
        return allSatisfy { $0.enabled && $0.detail == nil && $0.icon == nil }
            && (widths.max() ?? 0) * count <= 44
    }
}
