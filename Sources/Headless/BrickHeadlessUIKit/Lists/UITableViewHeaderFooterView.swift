import BrickControls
import Foundation

open class UITableViewHeaderFooterView: UIView, ConfiguredView {
    open internal(set) var reuseIdentifier: String?

    let parts: CellParts = CellParts()
    private lazy var standard: StandardCellContent = StandardCellContent(style: .default, in: parts.contentView)
    private lazy var label: UILabel = {
        standard.title.font = .preferredFont(forTextStyle: .footnote)
        standard.title.textColor = .secondaryLabel
        return standard.title
    }()

    public init(reuseIdentifier: String?) {
        self.reuseIdentifier = reuseIdentifier
        super.init(frame: .zero)
    }

    public convenience init() { self.init(reuseIdentifier: nil) }
    public override convenience init(frame: CGRect) { self.init(reuseIdentifier: nil) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    override func prepareStandardState() {
        parts.attach(to: self)
        parts.contentView.preservesSuperviewLayoutMargins = true
        parts.contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }

    open var contentView: UIView { parts.contentView }
    open var textLabel: UILabel? { label }

    open var contentConfiguration: (any UIContentConfiguration)? {
        get { parts.contentConfiguration }
        set { parts.contentConfiguration = newValue }
    }

    open var backgroundConfiguration: UIBackgroundConfiguration? {
        get { parts.backgroundConfiguration }
        set { parts.backgroundConfiguration = newValue }
    }

    open var backgroundView: UIView? {
        get { parts.backgroundView }
        set { parts.backgroundView = newValue }
    }

    open func prepareForReuse() {}
    open func defaultContentConfiguration() -> UIListContentConfiguration { .groupedHeader() }
    open func updateConfiguration(using state: UIViewConfigurationState) {}

    open func setNeedsUpdateConfiguration() {
        parts.needsConfiguring = true
        layout.needsConstraints = true
    }

    func updateConfigurationIfNeeded() {
        let state = UIViewConfigurationState(traitCollection: traitCollection)
        parts.update(self, for: state) { updateConfiguration(using: state) }
    }

    override var standardMargins: BrickInsets {
        BrickInsets(horizontal: traitCollection.brick.look.bars.sideMargin(atWidth: Double(bounds.width)), vertical: 8)
    }

    open override func layoutSubviews() {
        standard.layOut(indent: 0)
        super.layoutSubviews()
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: size.width, height: max(28, standard.height + 12))
    }

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
        verticalFittingPriority vertical: UILayoutPriority
    ) -> CGSize {
        LayoutPass.updateConstraints(in: self)
        return parts.fittingSize(targetSize, priorities: (horizontal, vertical))
            ?? super.systemLayoutSizeFitting(
                targetSize, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
    }
}
