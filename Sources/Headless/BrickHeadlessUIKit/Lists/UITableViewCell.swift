import BrickControls
import Foundation

open class UITableViewCell: UIView, UIGestureRecognizerDelegate, ConfiguredView {
    public enum CellStyle: Int, Sendable {
        case `default`, value1, value2, subtitle
    }

    public enum SelectionStyle: Int, Sendable {
        case none, blue, gray, `default`
    }

    public enum AccessoryType: String, Sendable {
        case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
    }

    public enum EditingStyle: Int, Sendable {
        case none, delete, insert
    }

    public enum SeparatorStyle: Int, Sendable {
        case none, singleLine
    }

    open internal(set) var reuseIdentifier: String?
    open var selectionStyle: SelectionStyle = .default
    open var accessoryType: AccessoryType = .none { didSet { setNeedsLayout() } }
    open var accessoryView: UIView? {
        didSet {
            if oldValue !== accessoryView { oldValue?.removeFromSuperview() }
            setNeedsLayout()
        }
    }
    open var indentationLevel: Int = 0
    open var indentationWidth: CGFloat = 10
    open var configurationUpdateHandler: ((UITableViewCell, UICellConfigurationState) -> Void)? {
        didSet { setNeedsUpdateConfiguration() }
    }
    open var automaticallyUpdatesContentConfiguration: Bool = true
    open var automaticallyUpdatesBackgroundConfiguration: Bool = true
    /// These show only while a table is edited, which it warns of.
    open var isEditing: Bool = false
    open var editingAccessoryType: AccessoryType = .none
    open var showsReorderControl: Bool = false
    open var shouldIndentWhileEditing: Bool = true

    var style: CellStyle = .default
    /// Nil for its table's.
    var ownSeparatorInset: UIEdgeInsets?
    /// What its table gives it.
    var standardColor: UIColor?
    var sideMargin: Double?
    var separatorHeight: CGFloat = 0

    let parts: CellParts = CellParts()
    private let accessory: SystemPartView = SystemPartView()
    private(set) lazy var standard: StandardCellContent = StandardCellContent(style: style, in: parts.contentView)
    private var state: (isSelected: Bool, isHighlighted: Bool) = (false, false) {
        didSet { setNeedsUpdateConfiguration() }
    }

    public init(style: CellStyle, reuseIdentifier: String?) {
        self.style = style
        self.reuseIdentifier = reuseIdentifier
        super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
    }

    public convenience init() { self.init(style: .default, reuseIdentifier: nil) }
    public override convenience init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    override func prepareStandardState() {
        parts.attach(to: self)
        parts.contentView.preservesSuperviewLayoutMargins = true
    }

    open var contentView: UIView { parts.contentView }
    open var textLabel: UILabel? { standard.title }
    open var detailTextLabel: UILabel? { style == .default ? nil : standard.detail }
    open var imageView: UIImageView? { standard.image }

    open var separatorInset: UIEdgeInsets {
        get { ownSeparatorInset ?? UIEdgeInsets(top: 0, left: CGFloat(standardMargins.left), bottom: 0, right: 0) }
        set { ownSeparatorInset = newValue }
    }

    open var isSelected: Bool {
        get { state.isSelected }
        set { setSelected(newValue, animated: false) }
    }

    open var isHighlighted: Bool {
        get { state.isHighlighted }
        set { setHighlighted(newValue, animated: false) }
    }

    open func setSelected(_ selected: Bool, animated: Bool) { state.isSelected = selected }
    open func setHighlighted(_ highlighted: Bool, animated: Bool) { state.isHighlighted = highlighted }
    open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }
    /// Every row gets a new cell, so nothing calls this.
    open func prepareForReuse() {}
    open func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool { true }
    open func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
    ) -> Bool { false }

    // MARK: Configurations

    open var contentConfiguration: (any UIContentConfiguration)? {
        get { parts.contentConfiguration }
        set { changing { parts.contentConfiguration = newValue } }
    }

    open var backgroundConfiguration: UIBackgroundConfiguration? {
        get { parts.backgroundConfiguration }
        set { changing { parts.backgroundConfiguration = newValue } }
    }

    open var backgroundView: UIView? {
        get { parts.backgroundView }
        set { changing { parts.backgroundView = newValue } }
    }

    open var selectedBackgroundView: UIView? {
        get { parts.selectedBackgroundView }
        set { changing { parts.selectedBackgroundView = newValue } }
    }

    open var configurationState: UICellConfigurationState {
        var own = UICellConfigurationState(traitCollection: traitCollection)
        own.isSelected = state.isSelected && selectionStyle != .none
        own.isHighlighted = state.isHighlighted && selectionStyle != .none
        return own
    }

    open func defaultContentConfiguration() -> UIListContentConfiguration {
        style == .value1 || style == .value2 ? .valueCell() : .cell()
    }
    open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration {
        standardColor == .secondarySystemGroupedBackground ? .listGroupedCell() : .listPlainCell()
    }
    open func setNeedsUpdateConfiguration() { changing { parts.needsConfiguring = true } }
    open func updateConfiguration(using state: UICellConfigurationState) {}

    private func changing(_ change: () -> Void) {
        change()
        layout.needsConstraints = true
    }

    func updateConfigurationIfNeeded() {
        let state = configurationState
        if state.isSelected || state.isHighlighted, parts.selectedBackgroundView == nil {
            parts.selectedBackgroundView = UIView()
            parts.selectedBackgroundView?.backgroundColor = .systemGray4
        }
        parts.update(self, for: state) {
            updateConfiguration(using: state)
            configurationUpdateHandler?(self, state)
        }
    }

    // MARK: Layout

    override var standardMargins: BrickInsets {
        let app = HeadlessApp.current
        let bars = app.traits.look.bars
        return BrickInsets(
            horizontal: sideMargin ?? bars.sideMargin(atWidth: Double(bounds.width)), vertical: bars.cellMargin)
    }

    open override func layoutSubviews() {
        placeContent()
        standard.layOut(indent: CGFloat(indentationLevel) * indentationWidth)
        super.layoutSubviews()
    }

    private func placeContent() {
        let mark = accessoryView ?? (accessoryType == .none ? nil : accessory)
        if mark !== accessory { accessory.removeFromSuperview() }
        var content = BrickRect(
            x: 0, y: 0, width: Double(bounds.width), height: Double(bounds.height - separatorHeight))
        if let mark {
            if mark.superview !== self { insert(mark, at: .max) }
            if mark === accessory { accessory.show(.accessory(accessoryType.rawValue), width: nil) }
            var place = traitCollection.brick.pixelGrid.aligned(content.centering(mark.bounds.size.brick))
            place.x = content.width - layout.directional(layout.margins).right - place.width
            content.width = max(0, place.x)
            mark.frame = CGRect(layout.isMirrored ? place.mirrored(inWidth: Double(bounds.width)) : place)
        }
        contentView.frame = CGRect(layout.isMirrored ? content.mirrored(inWidth: Double(bounds.width)) : content)
        // The content has the cell's margins above and below, which a plain view's would fall short of.
        if contentView.layout.writtenMargins == nil {
            contentView.layout.writtenMargins = (BrickInsets(horizontal: 8, vertical: standardMargins.top), false)
        }
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let margin = CGFloat(standardMargins.top)
        return CGSize(
            width: size.width,
            height: max(CGFloat(traitCollection.brick.look.bars.rowHeight), standard.height + 2 * margin))
    }

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
        verticalFittingPriority vertical: UILayoutPriority
    ) -> CGSize {
        LayoutPass.updateTraits(in: self)
        LayoutPass.updateConstraints(in: self)
        if horizontal == .required { frame.size.width = targetSize.width }
        placeContent()
        let besides = bounds.width - contentView.bounds.width
        guard
            let size = parts.fittingSize(
                CGSize(width: targetSize.width - besides, height: targetSize.height), priorities: (horizontal, vertical)
            )
        else { return sizeThatFits(targetSize) }
        // A list's content is as tall as a row with its separator.
        return CGSize(
            width: size.width + besides,
            height: size.height + (contentConfiguration is UIListContentConfiguration ? 0 : separatorHeight))
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let table = superview as? UITableView else { return super.touchesEnded(touches, with: event) }
        table.userSelects(self)
    }
}

/// The labels and the image of UIKit's own cell styles. Each joins the content view when it is first asked for.
@MainActor final class StandardCellContent {
    private let style: UITableViewCell.CellStyle
    private let content: UIView
    private var views: (title: UILabel?, detail: UILabel?, image: UIImageView?)

    init(style: UITableViewCell.CellStyle, in content: UIView) {
        self.style = style
        self.content = content
    }

    var title: UILabel {
        get {
            views.title
                ?? adopt(
                    label(style == .value2 ? .footnote : .body, style == .value2 ? .tintColor : .label),
                    as: \.views.title)
        }
        set { views.title = newValue }
    }

    var detail: UILabel {
        get {
            views.detail
                ?? adopt(
                    style == .value1
                        ? label(.body, .secondaryLabel) : label(style == .value2 ? .footnote : .caption1, .label),
                    as: \.views.detail)
        }
        set { views.detail = newValue }
    }

    var image: UIImageView {
        get { views.image ?? adopt(UIImageView(), as: \.views.image) }
        set { views.image = newValue }
    }

    /// That of its texts or of its image.
    var height: CGFloat {
        let sizes = textSizes(inWidth: room(indent: 0).width)
        return max(
            style == .subtitle
                ? sizes.title.height + sizes.detail.height : max(sizes.title.height, sizes.detail.height),
            (views.image?.image?.size.height ?? 0) - 22)
    }

    func layOut(indent: CGFloat) {
        let room = room(indent: indent)
        let sizes = textSizes(inWidth: room.width)
        func place(_ view: UIView?, x: CGFloat, y: CGFloat? = nil, size: CGSize) {
            let frame = CGRect(origin: CGPoint(x: x, y: y ?? (content.bounds.height - size.height) / 2), size: size)
                .brick
            view?.frame = CGRect(
                content.traitCollection.brick.pixelGrid.aligned(
                    content.layout.isMirrored ? frame.mirrored(inWidth: Double(content.bounds.width)) : frame))
        }
        place(views.image, x: content.directionalLayoutMargins.leading + indent, size: imageSize)
        switch style {
        case .default:
            place(views.title, x: room.minX, size: CGSize(width: room.width, height: content.bounds.height))
        case .subtitle:
            let top = (content.bounds.height - sizes.title.height - sizes.detail.height) / 2
            place(views.title, x: room.minX, y: top, size: sizes.title)
            place(views.detail, x: room.minX, y: top + sizes.title.height, size: sizes.detail)
        case .value1, .value2:
            let titleWidth = style == .value2 ? 91 : sizes.title.width
            let width = min(sizes.detail.width, max(0, room.width - titleWidth - 6))
            place(
                views.title, x: room.minX + titleWidth - min(titleWidth, sizes.title.width),
                size: CGSize(width: min(titleWidth, sizes.title.width), height: sizes.title.height))
            place(
                views.detail, x: style == .value2 ? room.minX + titleWidth + 6 : room.maxX - width,
                size: CGSize(width: width, height: sizes.detail.height))
        }
    }

    /// How much further in than the margin its texts start, as its separator does.
    var textIndent: CGFloat { imageSize.width > 0 ? imageSize.width + 15 : 0 }

    private var imageSize: CGSize { views.image?.image?.size ?? .zero }

    private func room(indent: CGFloat) -> CGRect {
        let margins = content.directionalLayoutMargins
        let start = margins.leading + indent + textIndent
        return CGRect(
            x: start, y: 0, width: max(0, content.bounds.width - start - margins.trailing),
            height: content.bounds.height)
    }

    private func textSizes(inWidth width: CGFloat) -> (title: CGSize, detail: CGSize) {
        func size(of label: UILabel?) -> CGSize {
            let wanted = label?.sizeThatFits(CGSize(width: width, height: 0)) ?? .zero
            return CGSize(width: min(width, wanted.width), height: wanted.height)
        }
        return (size(of: views.title), size(of: views.detail))
    }

    private func label(_ style: UIFont.TextStyle, _ color: UIColor) -> UILabel {
        let label = UILabel()
        label.font = .preferredFont(forTextStyle: style)
        label.textColor = color
        label.adjustsFontForContentSizeCategory = true
        return label
    }

    private func adopt<View: UIView>(_ view: View, as place: ReferenceWritableKeyPath<StandardCellContent, View?>)
        -> View
    {
        self[keyPath: place] = view
        content.insert(view, at: 0)
        content.superview?.setNeedsLayout()
        return view
    }
}
