/// A place that UIKit chooses for one of its own views.
package enum SystemPlacement: Equatable, Sendable {
    case screen
    case navigationBar(ControllerID)
    /// The toolbar or tab bar of this container.
    case bottomBar(ControllerID)
    /// So many tabs at the top of an iPad.
    case floatingTabs(Int)
    /// A child that does not run on under all the bars of this container.
    case betweenBars(ControllerID)
    case barBackground
    /// The part of this controller's navigation bar above any large title.
    case barContent(ControllerID)
    case leadingItem, trailingItem, barTitle
    /// One of several equal buttons across a bar.
    case share(Int, of: Int)
    case column(Int, of: ControllerID)
    /// So many pages on from the current one.
    case page(Int)
    case dimming
    /// A sheet, popover or alert.
    case presented(ControllerID)
    /// A label or button of this alert, counted from the top.
    case alertItem(Int, of: ControllerID)
}
