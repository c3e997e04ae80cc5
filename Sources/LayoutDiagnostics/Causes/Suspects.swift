import LayoutEngine
import ProjectFiles
import UIModel

/// A conflict among logged constraints, with the questions that the causes ask of it.
struct Suspects {
    struct Member {
        var id: ConstraintID
        var constraint: Constraint
        var summand: Summand

        var equation: Equation { constraint.equation }
        var maker: Constraint.Maker { constraint.maker }
        var fixesSize: Bool { equation.first.attribute.isSize && equation.second == nil }
    }

    let model: Model
    /// In chain order.
    let members: [Member]
    let broken: ConstraintID?
    /// Negative where the room is too large.
    let shortfall: Double
    /// The members that the app's code or storyboards made, and so can change.
    private(set) var own: [Member] = []

    init(_ steps: [SumLine], broken: ConstraintID? = nil, shortfall: Double = 0, in model: Model) {
        self.model = model
        self.broken = broken
        self.shortfall = shortfall
        members = steps.compactMap { step in
            step.summand.rule?.constraint.map { Member(id: $0, constraint: model[$0], summand: step.summand) }
        }
        own = members.filter { $0.maker == .app && !touchesPrivateView($0) && !isUnlabelledContainerSize($0) }
    }

    /// The first cause that fits. The more particular come first.
    var cause: Cause {
        uikitsOwn ?? maskLeftOn ?? hiddenMember ?? interfaceBuilder ?? imposedSize ?? accessoryView ?? stackRule
            ?? appsOwn
    }

    func first(by maker: Constraint.Maker) -> Member? { members.first { $0.maker == maker } }

    /// The view that the constraint places or sizes: the inner one, where one holds the other.
    func subject(of member: Member) -> ViewID {
        let (first, second) = model.owners(of: member.equation)
        return second.flatMap { model.isDescendant($0, of: first) ? $0 : nil } ?? first
    }

    func names(_ members: [Member], conjunction: String = "and") -> String {
        listed(members.map(\.id).sorted().map(model.name), conjunction: conjunction, limit: 8)
    }

    /// The constant with which the member would let the sum add up, if a size can have it.
    func fittingConstant(of member: Member) -> Double? {
        let constant = member.equation.constant - shortfall / member.summand.multiplier
        return member.fixesSize && constant < -.tolerance ? nil : constant
    }

    /// The app's constraint that is best lowered. The one that UIKit broke leaves the screen as it looks now, and the
    /// last gap leaves the content its sizes and its start.
    var weakestLink: Member? {
        own.first { $0.constraint.durability == .brokenFirst } ?? own.last { !$0.equation.first.attribute.isSize }
            ?? own.last
    }

    /// The ways to relax one of the members.
    func relaxing(_ members: [Member]) -> String {
        members.count == 1
            ? "remove \(names(members)) or lower its priority"
            : "remove one of \(names(members, conjunction: "or")), make it an inequality, or lower its priority"
    }

    /// "lower k4 to priority 999", where the app has a constraint to lower.
    var lowering: String? { weakestLink.map { "lower \(model.name(of: $0.id)) to priority 999" } }

    /// The app can reach none of UIKit's private views, except the old layout guides.
    func touchesPrivateView(_ member: Member) -> Bool {
        let items = [member.equation.first.item] + [member.equation.second?.item].compactMap { $0 }
        let views = items.filter { $0 == .view(model.owner(of: $0)) }
        return (views.isEmpty ? items : views).map(model.owner).contains {
            model[$0].isPrivate && model[$0].className != "_UILayoutGuide"
        }
    }

    /// Masonry rewrites every description and drops the identifiers, so among its constraints a plain size is very
    /// likely a container's.
    func isUnlabelledContainerSize(_ member: Member) -> Bool {
        member.fixesSize && member.equation.relation == .equal && member.constraint.className == "NSLayoutConstraint"
            && member.constraint.identifier == nil
            && members.contains { $0.constraint.className == "MASLayoutConstraint" }
    }
}
