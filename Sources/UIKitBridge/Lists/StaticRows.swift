import SwiftInterpreter
import UIModel
import UIRuntime

/// Gives a storyboard's static rows the heights that the table's code asks for, once that code has set the table up.
struct StaticRows {
    unowned let code: AppCode

    func resize(_ rows: [Archive.StaticRow]) throws {
        let model = code.model
        for row in rows {
            let client = ListClient(code: code, id: row.table, list: try code.value(for: row.table))
            let given = client.ask("delegate", ("heightForRowAt", client.path(row.section, row.index)))
            guard let answer = given ?? (row.hasOwnHeight ? nil : client.list["rowHeight"]) else { continue }
            let height = client.number(answer) ?? -1
            for id in model.constraints(mentioning: row.cell)
            where model[id].durability == .brokenLast && model[id].equation.first == Anchor(row.cell, .height) {
                model.update(id) {
                    $0.equation.priority = height < 0 ? Priority.fitting : 999
                    if height >= 0 { $0.equation.constant = height }
                }
            }
            // A row of no height is how a static table hides one.
            if (0..<1).contains(height) { model.update(row.cell) { $0.isHidden = true } }
            guard case .declared(let source, var facts) = model[row.cell].identity.provenance else { continue }
            facts.container?.isKnown.vertical = height >= 0
            model.update(row.cell) { $0.identity.provenance = .declared(source, facts) }
        }
    }
}
