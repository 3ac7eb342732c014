import BrickControls
import Foundation

open class UIImageView: UIView {
    open var image: UIImage? { didSet { if image != oldValue { invalidateIntrinsicContentSize() } } }
    open var highlightedImage: UIImage?
    open var isHighlighted: Bool = false { didSet { invalidateIntrinsicContentSize() } }
    open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? { didSet { invalidateIntrinsicContentSize() } }
    open var adjustsImageSizeForAccessibilityContentSizeCategory: Bool = false {
        didSet { invalidateIntrinsicContentSize() }
    }
    /// While it animates, it shows the first.
    open var animationImages: [UIImage]?
    open var animationDuration: TimeInterval = 0
    open var animationRepeatCount: Int = 0
    open private(set) var isAnimating: Bool = false

    /// A button draws the image of its own image view.
    weak var owner: UIButton?

    public override init(frame: CGRect) { super.init(frame: frame) }

    public init(image: UIImage?) {
        self.image = image
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
    }

    public init(image: UIImage?, highlightedImage: UIImage?) {
        self.image = image
        self.highlightedImage = highlightedImage
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
    }

    public convenience init() { self.init(frame: .zero) }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    override func prepareStandardState() { isUserInteractionEnabled = false }

    open func startAnimating() { isAnimating = true }
    open func stopAnimating() { isAnimating = false }

    open override var intrinsicContentSize: CGSize {
        let size = super.intrinsicContentSize
        let category = traitCollection.brick.contentSize
        guard adjustsImageSizeForAccessibilityContentSizeCategory, category.isAccessibilitySize,
            image?.isSymbolImage == false
        else { return size }
        HeadlessApp.warn(
            "an image grows with the accessibility sizes as body text does, which may be more than on a phone")
        let factor = CGFloat(BrickTextStyle.body.scaled(1, at: category))
        return CGSize(width: size.width * factor, height: size.height * factor)
    }

    override func drawControl(_ control: any Control, in layer: inout Layer) {
        guard let owner else { return super.drawControl(control, in: &layer) }
        owner.draw(part: .image, in: &layer)
    }

    override var control: (any Control)? {
        var view = ImageViewControl()
        guard owner == nil else { return view }
        let shown = (isAnimating ? animationImages?.first : nil) ?? (isHighlighted ? highlightedImage : nil) ?? image
        view.image = shown?.brick(under: traitCollection).map { preferredSymbolConfiguration?.filling($0) ?? $0 }
        // A symbol that has been given no size keeps that of body text at the standard setting.
        if view.image?.isSymbol == true, view.image?.symbolFont == nil,
            !adjustsImageSizeForAccessibilityContentSizeCategory
        {
            view.image?.symbolFont = .system(size: 17)
        }
        view.contentMode = BrickContentMode.allCases[contentMode.rawValue]
        view.tint = resolvedTint
        return view
    }
}
