import BrickControls
import Foundation

/// The kit's control draws its title and its image. Its label and its image view hold settings, and get frames.
open class UIButton: UIControl, ConfiguredView {
    public enum ButtonType: Int, Sendable {
        case custom, system, detailDisclosure, infoLight, infoDark, contactAdd
        case close = 7

        public static var roundedRect: Self { .system }

        fileprivate var symbol: String? {
            switch self {
            case .custom, .system: nil
            case .detailDisclosure, .infoLight, .infoDark: "info.circle"
            case .contactAdd: "plus.circle"
            case .close: "xmark.circle.fill"
            }
        }
    }

    public typealias ConfigurationUpdateHandler = (UIButton) -> Void

    open internal(set) var buttonType: ButtonType = .custom {
        didSet {
            label.font = .systemFont(ofSize: buttonType == .custom ? 18 : 15)
            if let symbol = buttonType.symbol { images[.normal] = UIImage(systemName: symbol) }
        }
    }
    open var configuration: Configuration? { didSet { invalidateIntrinsicContentSize() } }
    open var configurationUpdateHandler: ConfigurationUpdateHandler? { didSet { setNeedsUpdateConfiguration() } }
    open var automaticallyUpdatesConfiguration: Bool = true
    open var contentEdgeInsets: UIEdgeInsets = .zero { didSet { invalidateIntrinsicContentSize() } }
    open var titleEdgeInsets: UIEdgeInsets = .zero
    open var imageEdgeInsets: UIEdgeInsets = .zero
    open var adjustsImageWhenHighlighted: Bool = true
    open var adjustsImageWhenDisabled: Bool = true
    open var reversesTitleShadowWhenHighlighted: Bool = false
    open var changesSelectionAsPrimaryAction: Bool = false {
        didSet {
            if changesSelectionAsPrimaryAction, menu != nil {
                HeadlessApp.warn("a button doesn't take its title from its menu")
            }
        }
    }
    open var menu: UIMenu?
    open var isPointerInteractionEnabled: Bool = false
    open var adjustsImageSizeForAccessibilityContentSizeCategory: Bool = false {
        didSet {
            if adjustsImageSizeForAccessibilityContentSizeCategory,
                traitCollection.preferredContentSizeCategory.isAccessibilityCategory
            {
                HeadlessApp.warn("a button's image doesn't grow with the text size")
            }
        }
    }

    var titleColors: [State: UIColor] = [:]
    var backgroundImages: [State: UIImage] = [:] { didSet { invalidateIntrinsicContentSize() } }
    private var titles: [State: String] = [:] { didSet { stateDidChange() } }
    private var attributedTitles: [State: NSAttributedString] = [:] { didSet { stateDidChange() } }
    private var images: [State: UIImage] = [:] { didSet { stateDidChange() } }
    private var symbolConfigurations: [State: UIImage.SymbolConfiguration] = [:]
    private var shadowColors: [State: UIColor] = [:]
    private let label: UILabel = UILabel()
    private let picture: UIImageView = UIImageView()
    private var needsConfiguring: Bool = true

    override func prepareStandardState() {
        label.font = .systemFont(ofSize: 18)
        label.lineBreakMode = .byTruncatingMiddle
        label.shadowOffset = .zero
        label.isAccessibilityElement = false
        label.owner = self
        picture.owner = self
    }

    public convenience init(type: ButtonType) { self.init(type: type, primaryAction: nil) }
    public convenience init(primaryAction: UIAction?) { self.init(type: .system, primaryAction: primaryAction) }

    public convenience init(type: ButtonType, primaryAction: UIAction?) {
        self.init(frame: .zero)
        // What a subclass's initializer has set stays.
        let font = label.font
        buttonType = type
        if font != .systemFont(ofSize: 18) { label.font = font }
        guard let primaryAction else { return }
        if !primaryAction.title.isEmpty { setTitle(primaryAction.title, for: .normal) }
        if let image = primaryAction.image { setImage(image, for: .normal) }
        addAction(primaryAction, for: .primaryActionTriggered)
    }

    public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
        self.init(type: .system, primaryAction: primaryAction)
        self.configuration = configuration
    }

    /// Each of these two joins the subviews when it is first asked for.
    open var titleLabel: UILabel? { part(label) }
    open var imageView: UIImageView? { part(picture) }

    private func part<Part: UIView>(_ view: Part) -> Part {
        if view.superview == nil { insert(view, at: .max) }
        return view
    }

    open var currentTitle: String? { title(for: state) }
    open var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }
    open var currentTitleColor: UIColor { titleColor(for: state) ?? .white }
    open var currentImage: UIImage? { image(for: state) }
    open var currentBackgroundImage: UIImage? { backgroundImage(for: state) }

    open func title(for state: State) -> String? { titles[state] ?? titles[.normal] }
    open func attributedTitle(for state: State) -> NSAttributedString? {
        attributedTitles[state] ?? attributedTitles[.normal]
    }
    open func image(for state: State) -> UIImage? { images[state] ?? images[.normal] }
    open func backgroundImage(for state: State) -> UIImage? { backgroundImages[state] ?? backgroundImages[.normal] }
    open func titleColor(for state: State) -> UIColor? {
        titleColors[state] ?? titleColors[.normal] ?? (buttonType == .custom ? .white : tintColor)
    }
    open func setTitle(_ title: String?, for state: State) { titles[state] = title }
    open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
        attributedTitles[state] = title.map(NSAttributedString.init(attributedString:))
    }
    open func setTitleColor(_ color: UIColor?, for state: State) { titleColors[state] = color }
    open func setTitleShadowColor(_ color: UIColor?, for state: State) { shadowColors[state] = color }
    open func setImage(_ image: UIImage?, for state: State) { images[state] = image }
    open func setBackgroundImage(_ image: UIImage?, for state: State) { backgroundImages[state] = image }
    open func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn state: State) {
        symbolConfigurations[state] = configuration
    }

    open override func setValue(_ value: Any?, forKey key: String) {
        if !take(value, forKey: key) { super.setValue(value, forKey: key) }
    }

    open func setNeedsUpdateConfiguration() {
        needsConfiguring = true
        layout.needsConstraints = true
    }

    open func updateConfiguration() {}

    func updateConfigurationIfNeeded() {
        guard needsConfiguring else { return }
        needsConfiguring = false
        traitCollection.performAsCurrent {
            updateConfiguration()
            configurationUpdateHandler?(self)
        }
    }

    override func stateDidChange() {
        super.stateDidChange()
        setNeedsUpdateConfiguration()
        layout.needsLayout = true
        // Code reads these to measure the button's parts.
        label.text = currentAttributedTitle?.string ?? currentTitle
        picture.image = currentImage
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        if drawsPartsApart {
            for view in [picture, label] where view.superview == nil { insert(view, at: .max) }
        }
        guard label.superview != nil || picture.superview != nil else { return }
        let frames = button.partFrames(in: BrickRect(size: bounds.size.brick), environment: controlEnvironment)
        for (view, frame) in [(label, frames.title), (picture, frames.image)] as [(UIView, BrickRect)] {
            guard view.translatesAutoresizingMaskIntoConstraints else {
                HeadlessApp.warn("a button places its title and its image itself, whatever constraints they have")
                continue
            }
            view.bounds.size = CGSize(frame.size)
            view.center = CGPoint(x: CGRect(frame).midX, y: CGRect(frame).midY)
        }
    }

    override func takeTap(at point: BrickPoint) -> Event {
        if changesSelectionAsPrimaryAction, menu == nil { isSelected.toggle() }
        return .primaryActionTriggered
    }

    override var control: (any Control)? { button }

    /// Any other layer may lie between its background and its content, and code may fade, turn or clip either part.
    private var drawsPartsApart: Bool {
        let parts = [label, picture]
        return layer.children.contains { child in !parts.contains { $0.layer === child } }
            || parts.contains {
                $0.isHidden || $0.alpha < 1 || !$0.transform.isIdentity || $0.clipsToBounds || $0.backgroundColor != nil
            }
    }

    override func drawControl(_ control: any Control, in layer: inout Layer) {
        var button = button
        if drawsPartsApart {
            // A layer that is added after the last layout finds the parts without views.
            button.drawnParts = [.background]
            if picture.superview == nil { button.drawnParts?.insert(.image) }
            if label.superview == nil { button.drawnParts?.insert(.title) }
        }
        super.drawControl(button, in: &layer)
        configuration?.addStroke(to: &layer, of: self)
    }

    /// For its label or its image view, whose layer this is.
    func draw(part: ButtonControl.Part, in layer: inout Layer) {
        guard drawsPartsApart else { return }
        var button = button
        button.drawnParts = [part]
        let whole = BrickRect(origin: BrickPoint(x: -layer.frame.x, y: -layer.frame.y), size: bounds.size.brick)
        layer.drawing = button.drawing(in: RoundedRect(whole), environment: controlEnvironment)
        layer.drawingOverflow = nil
    }

    private var button: ButtonControl {
        var button = ButtonControl(configuration.map { .configured($0.brick(in: self)) } ?? .classic(classic))
        let symbols =
            symbolConfigurations[state] ?? symbolConfigurations[.normal] ?? picture.preferredSymbolConfiguration
        button.titles = Self.byState(titles) { $0 }
        button.images = Self.byState(images) { $0.brick(under: traitCollection).map { symbols?.filling($0) ?? $0 } }
        button.contentHorizontalAlignment =
            BrickContentHorizontalAlignment.allCases[contentHorizontalAlignment.rawValue]
        button.contentVerticalAlignment = BrickContentVerticalAlignment.allCases[contentVerticalAlignment.rawValue]
        let showsSelection = configuration?.automaticallyUpdateForSelection != false
        button.state = (showsSelection ? state : state.subtracting(.selected)).brick
        button.tint = resolvedTint
        if let configuration {
            button.adjustments = configuration.adjustments(in: self, ownTitle: currentAttributedTitle)
            return button
        }
        button.font = textDefaults.brick(label.font)
        button.adjustments.numberOfLines = label.numberOfLines == 1 ? nil : max(0, label.numberOfLines)
        button.adjustments.alignment = label.textAlignment.brick
        button.adjustments.titleAttachments = textDefaults.attachments(in: currentAttributedTitle)
        button.adjustments.shrinking = label.shrinking
        button.adjustments.imageTint = resolved(picture.ownTint)
        return button
    }

    private var textDefaults: TextDefaults {
        TextDefaults(traits: traitCollection, adjustsFont: label.adjustsFontForContentSizeCategory)
    }

    private var classic: ButtonControl.Classic {
        var classic = ButtonControl.Classic()
        classic.buttonType = buttonType == .custom ? .custom : .system
        classic.attributedTitles = Self.byState(attributedTitles, textDefaults.runs(of:))
        classic.titleColors = Self.byState(titleColors, resolved)
        classic.titleShadowColors = Self.byState(shadowColors, resolved)
        classic.titleShadowOffset = label.shadowOffset.brick
        classic.backgroundImages = Self.byState(backgroundImages) { $0.brick(under: traitCollection) }
        classic.contentEdgeInsets = contentEdgeInsets.brick
        classic.titleEdgeInsets = titleEdgeInsets.brick
        classic.imageEdgeInsets = imageEdgeInsets.brick
        classic.lineBreakMode = label.lineBreakMode.brick
        classic.reversesTitleShadowWhenHighlighted = reversesTitleShadowWhenHighlighted
        classic.adjustsImageWhenHighlighted = adjustsImageWhenHighlighted
        classic.adjustsImageWhenDisabled = adjustsImageWhenDisabled
        return classic
    }

    private static func byState<Value, Made>(_ values: [State: Value], _ make: (Value) -> Made?) -> ByState<Made> {
        var made = ByState<Made>()
        for (state, value) in values { made.values[state.brick] = make(value) }
        return made
    }
}
