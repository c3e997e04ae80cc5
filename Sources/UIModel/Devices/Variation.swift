/// A value that a scene takes under certain traits, as Interface Builder's size-class variations give one.
package struct Variation: Equatable, Sendable {
    /// A trait that is `nil` matches any.
    package struct Condition: Equatable, Sendable {
        package var horizontal: SizeClass?
        package var vertical: SizeClass?
        package var idiom: Device.Idiom?

        package init(horizontal: SizeClass? = nil, vertical: SizeClass? = nil, idiom: Device.Idiom? = nil) {
            self.horizontal = horizontal
            self.vertical = vertical
            self.idiom = idiom
        }

        /// Of two variations that match, the one with the higher number wins.
        package var specificity: Int {
            (horizontal == nil ? 0 : 2) + (vertical == nil ? 0 : 3) + (idiom == nil ? 0 : 1)
        }

        package func covers(_ traits: Condition) -> Bool {
            (horizontal == nil || horizontal == traits.horizontal) && (vertical == nil || vertical == traits.vertical)
                && (idiom == nil || idiom == traits.idiom)
        }
    }

    package enum Setting: Equatable, Sendable {
        case installed(ViewID, in: ViewID, Bool)
        case active(ConstraintID, Bool)
        case view(ViewID, PropertySetting<View>)
        case constraint(ConstraintID, PropertySetting<Constraint>)
    }

    package var condition: Condition
    package var setting: Setting

    package init(_ setting: Setting, when condition: Condition = Condition()) {
        self.condition = condition
        self.setting = setting
    }
}
