import BrickControls
import Foundation

open class UICollectionReusableView: UIView {
    open internal(set) var reuseIdentifier: String?

    open func prepareForReuse() {}
    open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

    open func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes)
        -> UICollectionViewLayoutAttributes
    {
        let fitted = layoutAttributes.duplicate()
        let estimated = layoutAttributes.estimatedAxes
        let target = CGSize(
            width: estimated.horizontal ? 0 : layoutAttributes.size.width,
            height: estimated.vertical ? 0 : layoutAttributes.size.height)
        let size = systemLayoutSizeFitting(
            target, withHorizontalFittingPriority: estimated.horizontal ? .fittingSizeLevel : .required,
            verticalFittingPriority: estimated.vertical ? .fittingSizeLevel : .required)
        fitted.frame.size = CGSize(
            width: size.width > 0 ? size.width : layoutAttributes.size.width,
            height: size.height > 0 ? size.height : layoutAttributes.size.height)
        return fitted
    }
}

open class UICollectionViewCell: UICollectionReusableView, ConfiguredView {
    open var isSelected: Bool = false { didSet { setNeedsUpdateConfiguration() } }
    open var isHighlighted: Bool = false { didSet { setNeedsUpdateConfiguration() } }
    open var configurationUpdateHandler: ((UICollectionViewCell, UICellConfigurationState) -> Void)? {
        didSet { setNeedsUpdateConfiguration() }
    }
    open var automaticallyUpdatesContentConfiguration: Bool = true
    open var automaticallyUpdatesBackgroundConfiguration: Bool = true

    let parts: CellParts = CellParts()

    override func prepareStandardState() {
        parts.attach(to: self)
        parts.contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }

    open var contentView: UIView { parts.contentView }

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
        var state = UICellConfigurationState(traitCollection: traitCollection)
        state.isSelected = isSelected
        state.isHighlighted = isHighlighted
        return state
    }

    open func setNeedsUpdateConfiguration() { changing { parts.needsConfiguring = true } }
    open func updateConfiguration(using state: UICellConfigurationState) {}

    private func changing(_ change: () -> Void) {
        change()
        layout.needsConstraints = true
    }

    func updateConfigurationIfNeeded() {
        let state = configurationState
        parts.update(self, for: state) {
            updateConfiguration(using: state)
            configurationUpdateHandler?(self, state)
        }
    }

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
        verticalFittingPriority vertical: UILayoutPriority
    ) -> CGSize {
        LayoutPass.updateTraits(in: self)
        LayoutPass.updateConstraints(in: self)
        let besides = bounds.width - contentView.bounds.width
        guard constraints.isEmpty,
            let size = parts.fittingSize(
                CGSize(width: max(0, targetSize.width - besides), height: targetSize.height),
                priorities: (horizontal, vertical))
        else {
            return super.systemLayoutSizeFitting(
                targetSize, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
        }
        return CGSize(width: size.width + besides, height: size.height)
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let collection = superview as? UICollectionView else { return super.touchesEnded(touches, with: event) }
        collection.userSelects(self)
    }
}

public struct UICellAccessory {
    fileprivate let type: UITableViewCell.AccessoryType

    public static func disclosureIndicator() -> Self { Self(type: .disclosureIndicator) }
    public static func checkmark() -> Self { Self(type: .checkmark) }
    public static func detail(actionHandler: (() -> Void)? = nil) -> Self { Self(type: .detailButton) }
    /// These show only while a list is edited.
    public static func delete(actionHandler: (() -> Void)? = nil) -> Self { Self(type: .none) }
    public static func reorder() -> Self { Self(type: .none) }
    public static func multiselect() -> Self { Self(type: .none) }
}

open class UICollectionViewListCell: UICollectionViewCell {
    open var accessories: [UICellAccessory] = [] { didSet { placeAccessories() } }

    private var marks: [SystemPartView] = []

    override func prepareStandardState() {
        super.prepareStandardState()
        contentView.preservesSuperviewLayoutMargins = true
    }

    open func defaultContentConfiguration() -> UIListContentConfiguration { .cell() }
    open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { .listGroupedCell() }

    override var standardMargins: BrickInsets {
        let app = HeadlessApp.current
        return BrickInsets(horizontal: app.traits.look.bars.sideMargin(atWidth: app.screenSize.width), vertical: 8)
    }

    open override func layoutSubviews() {
        placeAccessories()
        super.layoutSubviews()
    }

    private func placeAccessories() {
        let types = accessories.map(\.type).filter { $0 != .none }
        while marks.count > types.count { marks.removeLast().removeFromSuperview() }
        while marks.count < types.count { marks.append(SystemPartView()) }
        func directed(_ rect: BrickRect) -> CGRect {
            CGRect(layout.isMirrored ? rect.mirrored(inWidth: Double(bounds.width)) : rect)
        }
        var end = Double(bounds.width)
        for (mark, type) in zip(marks, types).reversed() {
            if mark.superview !== self { insert(mark, at: .max) }
            mark.show(.accessory(type.rawValue), width: nil)
            var place = traitCollection.brick.pixelGrid.aligned(bounds.brick.centering(mark.bounds.size.brick))
            place.x = end - (mark === marks.last ? standardMargins.right : 8) - place.width
            mark.frame = directed(place)
            end = place.x
        }
        contentView.frame = directed(BrickRect(x: 0, y: 0, width: max(0, end), height: Double(bounds.height)))
    }
}
