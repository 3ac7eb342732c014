import BrickControls
import BrickHeadlessHosting
import Foundation

@MainActor @preconcurrency open class UINavigationItem: NSObject {
    public enum LargeTitleDisplayMode: Int, Sendable {
        case automatic, always, never, inline
    }

    public enum BackButtonDisplayMode: Int, Sendable {
        case `default`, generic, minimal
    }

    open var title: String? { didSet { didChange() } }
    open var titleView: UIView? { didSet { didChange() } }
    open var leftBarButtonItems: [UIBarButtonItem]? { didSet { didChange() } }
    open var rightBarButtonItems: [UIBarButtonItem]? { didSet { didChange() } }
    open var hidesBackButton: Bool = false { didSet { didChange() } }
    open var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic { didSet { didChange() } }
    open var standardAppearance: UINavigationBarAppearance?
    open var scrollEdgeAppearance: UINavigationBarAppearance? { didSet { didChange() } }
    open var compactAppearance: UINavigationBarAppearance? {
        didSet {
            if compactAppearance != nil, UITraitCollection.screen.verticalSizeClass == .compact {
                HeadlessApp.warn("a bar's compact appearance is left out")
            }
        }
    }
    open var backBarButtonItem: UIBarButtonItem?
    open var backButtonTitle: String?
    open var backButtonDisplayMode: BackButtonDisplayMode = .default
    open var searchController: UISearchController? { didSet { didChange() } }
    open var hidesSearchBarWhenScrolling: Bool = true { didSet { didChange() } }
    open var preferredSearchBarPlacement: SearchBarPlacement = .automatic {
        didSet {
            if preferredSearchBarPlacement == .inline { HeadlessApp.warn("a search bar is drawn below the title") }
        }
    }
    open var prompt: String? {
        didSet { if prompt != nil { HeadlessApp.warn("a navigation item's prompt is left out") } }
    }

    weak var bar: UINavigationBar?

    public override init() {}
    public init(title: String) { self.title = title }

    open var leftBarButtonItem: UIBarButtonItem? {
        get { leftBarButtonItems?.first }
        set { leftBarButtonItems = newValue.map { [$0] } }
    }

    open var rightBarButtonItem: UIBarButtonItem? {
        get { rightBarButtonItems?.first }
        set { rightBarButtonItems = newValue.map { [$0] } }
    }

    open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }
    open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { rightBarButtonItem = item }
    open func setLeftBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { leftBarButtonItems = items }
    open func setRightBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { rightBarButtonItems = items }
    open func setHidesBackButton(_ hides: Bool, animated: Bool) { hidesBackButton = hides }

    private func didChange() { bar?.didChange() }

    /// What the back button of the next screen says. A space stands for nothing, as nil would be "Back".
    fileprivate var titleBehindNext: String? {
        let own = backBarButtonItem?.title ?? backButtonTitle ?? (backButtonDisplayMode == .generic ? nil : title)
        return backButtonDisplayMode == .minimal || own == "" ? " " : own
    }
}

/// It has the looks that it has while its content is at the top.
open class UINavigationBar: UIView {
    open var items: [UINavigationItem]? { didSet { didChange() } }
    open var prefersLargeTitles: Bool = false { didSet { didChange() } }
    open var isTranslucent: Bool = true { didSet { didChange() } }
    open var barTintColor: UIColor? { didSet { didChange() } }
    open var barStyle: UIBarStyle = .default
    open var shadowImage: UIImage? {
        didSet { if shadowImage?.brick != nil { HeadlessApp.warn("a bar's shadow image is left out") } }
    }
    open var titleTextAttributes: [NSAttributedString.Key: Any]? { didSet { didChange() } }
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any]? { didSet { didChange() } }
    open var standardAppearance: UINavigationBarAppearance = UINavigationBar.systemAppearance { didSet { didChange() } }
    open var scrollEdgeAppearance: UINavigationBarAppearance? { didSet { didChange() } }
    open var compactAppearance: UINavigationBarAppearance? {
        didSet {
            if compactAppearance != nil, UITraitCollection.screen.verticalSizeClass == .compact {
                HeadlessApp.warn("a bar's compact appearance is left out")
            }
        }
    }
    open var compactScrollEdgeAppearance: UINavigationBarAppearance? {
        didSet {
            if compactScrollEdgeAppearance != nil, UITraitCollection.screen.verticalSizeClass == .compact {
                HeadlessApp.warn("a bar's compact appearance is left out")
            }
        }
    }
    open var backIndicatorImage: UIImage? {
        didSet { HeadlessApp.warn("a navigation bar's own back indicator is left out") }
    }
    open var backIndicatorTransitionMaskImage: UIImage?

    var goBack: (() -> Void)?
    private static let systemAppearance: UINavigationBarAppearance = UINavigationBarAppearance()
    private let background: BarBackgroundView = BarBackgroundView()
    private let content: SystemPartView = SystemPartView()
    private var backgroundImage: UIImage?
    private var customViews: [UIView] = []
    /// The unsafe edges of the controller's view that it lies in.
    private var outer: UIEdgeInsets = .zero

    override func prepareStandardState() {
        insert(background, at: 0)
        insert(content, at: 1)
    }

    open var topItem: UINavigationItem? { items?.last }
    open var backItem: UINavigationItem? { items?.dropLast().last }

    open func setItems(_ items: [UINavigationItem]?, animated: Bool) { self.items = items }
    open func pushItem(_ item: UINavigationItem, animated: Bool) { items = (items ?? []) + [item] }
    open func setBackgroundImage(_ image: UIImage?, for metrics: UIBarMetrics) {
        if metrics == .default { backgroundImage = image }
    }

    open override var intrinsicContentSize: CGSize {
        CGSize(width: -1, height: traitCollection.brick.look.bars.navigationBarHeight)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let before = height
        update()
        if height != before { superview?.setNeedsLayout() }
    }

    func didChange() {
        setNeedsLayout()
        superview?.setNeedsLayout()
    }

    func arrange(inWidth width: CGFloat, below safeArea: UIEdgeInsets) {
        outer = safeArea
        frame = CGRect(x: 0, y: safeArea.top, width: width, height: frame.height)
        update()
        frame.size.height = height
    }

    private var searchBar: UISearchBar? {
        topItem?.hidesSearchBarWhenScrolling == false ? topItem?.searchController?.searchBar : nil
    }
    private var height: CGFloat { content.bounds.height + (searchBar?.intrinsicContentSize.height ?? 0) }

    /// Since iOS 15 a bar is clear at the top of its content, unless it is told otherwise.
    private var appearance: UINavigationBarAppearance {
        let standard = topItem?.standardAppearance ?? standardAppearance
        guard superview?.controller is UINavigationController else { return standalone(standard) }
        if let own = topItem?.scrollEdgeAppearance ?? scrollEdgeAppearance { return own }
        let clear = UIBarAppearance.transparent
        clear.backgroundImage = backgroundImage
        clear.titleTextAttributes = standard.titleTextAttributes
        clear.largeTitleTextAttributes = standard.largeTitleTextAttributes
        return clear
    }

    /// A bar without a controller has no content to be at the top of. The older properties count until it has an appearance.
    private func standalone(_ standard: UINavigationBarAppearance) -> UINavigationBarAppearance {
        guard standard === Self.systemAppearance else { return standard }
        let made = UINavigationBarAppearance()
        if !isTranslucent || backgroundImage != nil { made.configureWithOpaqueBackground() }
        if barStyle == .black { made.backgroundColor = .black }
        made.backgroundColor = backgroundImage == nil ? barTintColor ?? made.backgroundColor : nil
        made.backgroundImage = backgroundImage
        if shadowImage != nil { made.shadowColor = nil }
        return made
    }

    override var omissions: [String] {
        var found: [String] = []
        if backItem?.backBarButtonItem?.image != nil { found.append("the image of a back button's item is left out") }
        if appearance.stylesButtons || standardAppearance.stylesButtons {
            found.append("a navigation bar's buttons keep their standard fonts and back indicator")
        }
        if topItem?.searchController != nil, searchBar == nil {
            found.append("a search bar that hides when scrolling is drawn as hidden")
        }
        return found
    }

    private func update() {
        let item = topItem ?? UINavigationItem()
        let appearance = appearance
        item.bar = self
        let leading = (item.leftBarButtonItems ?? []).filter { !$0.isHidden }
        // The first of the right items is the outermost.
        let buttons = leading + (item.rightBarButtonItems ?? []).filter { !$0.isHidden }.reversed()
        let parts = buttons.enumerated().map { $1.part(in: self, id: $1.accessibilityIdentifier ?? "item\($0)") }

        var bar = SystemPart.NavigationBar()
        let mode = items?.last { $0.largeTitleDisplayMode != .automatic }?.largeTitleDisplayMode
        bar.hasLargeTitle = prefersLargeTitles && mode != .never && traitCollection.verticalSizeClass != .compact
        bar.title = item.titleView == nil || bar.hasLargeTitle ? item.title : nil
        let attributes =
            bar.hasLargeTitle
            ? [largeTitleTextAttributes ?? [:], appearance.largeTitleTextAttributes]
            : [titleTextAttributes ?? [:], appearance.titleTextAttributes]
        let style = TextDefaults(traits: traitCollection).run(with: attributes[0].merging(attributes[1]) { $1 })
        if bar.hasLargeTitle, style.font != nil { HeadlessApp.warn("the font of a large title is left out") }
        bar.titleFont = style.font
        bar.titleColor = style.color ?? (barStyle == .black ? .white : nil)
        bar.leading = Array(parts[..<leading.count])
        bar.trailing = Array(parts[leading.count...])
        if let backItem, !item.hidesBackButton {
            bar.back = SystemPart.Item()
            bar.back?.title = backItem.titleBehindNext ?? ""
        }
        content.show(
            .navigationBar(bar), width: bounds.width,
            safeArea: BrickInsets(left: Double(outer.left), right: Double(outer.right)))
        content.onTap = { [weak self] names in
            guard let self else { return }
            if names.contains("back") { goBack?() }
            for (button, part) in zip(buttons, parts) where part.id.map(names.contains) == true {
                button.fire(in: self)
            }
        }
        background.show(appearance, in: CGRect(x: 0, y: -outer.top, width: bounds.width, height: height + outer.top))
        place(
            zip(buttons, parts).compactMap { button, part in
                button.customView.map { ($0, part.id.flatMap(content.frame(ofLayerWithID:)) ?? .zero) }
            })
    }

    private func place(_ ofButtons: [(UIView, CGRect)]) {
        var placed = ofButtons
        if let title = topItem?.titleView {
            let wanted = title is UISearchBar ? CGSize(width: bounds.width, height: 44) : title.sizeInBar
            let size = CGSize(width: min(wanted.width, bounds.width - 16), height: min(wanted.height, 44))
            placed.append(
                (
                    title,
                    CGRect(
                        traitCollection.brick.pixelGrid.aligned(
                            BrickRect(x: 0, y: 0, width: Double(bounds.width), height: 44).centering(size.brick)))
                ))
        }
        if let searchBar {
            searchBar.searchBarStyle = .minimal
            placed.append(
                (
                    searchBar,
                    CGRect(
                        x: 8, y: content.bounds.height, width: bounds.width - 16, height: height - content.bounds.height
                    )
                ))
        }
        for old in customViews where old.superview === self && !placed.contains(where: { $0.0 === old }) {
            old.removeFromSuperview()
        }
        customViews = placed.map(\.0)
        for (view, frame) in placed {
            if view.superview !== self { insert(view, at: .max) }
            if !view.translatesAutoresizingMaskIntoConstraints { view.translatesAutoresizingMaskIntoConstraints = true }
            view.frame = frame
        }
    }
}

@MainActor @preconcurrency public protocol UISearchResultsUpdating: NSObjectProtocol {
    func updateSearchResults(for searchController: UISearchController)
}

@MainActor @preconcurrency public protocol UISearchControllerDelegate: NSObjectProtocol {}

/// Only its bar is drawn, as it is before a search.
open class UISearchController: UIViewController {
    public let searchBar: UISearchBar = UISearchBar()
    open private(set) var searchResultsController: UIViewController?
    open weak var searchResultsUpdater: (any UISearchResultsUpdating)?
    open weak var delegate: (any UISearchControllerDelegate)?
    open var obscuresBackgroundDuringPresentation: Bool = false
    open var hidesNavigationBarDuringPresentation: Bool = true
    open var isActive: Bool = false {
        didSet { if isActive { HeadlessApp.warn("an active search is drawn as one that hasn't begun") } }
    }

    public init(searchResultsController: UIViewController?) {
        self.searchResultsController = searchResultsController
        super.init(nibName: nil, bundle: nil)
        searchBar.placeholder = "Search"
    }

    public convenience init() { self.init(searchResultsController: nil) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }
}
