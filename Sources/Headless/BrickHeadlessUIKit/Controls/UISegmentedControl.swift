import BrickControls
import Foundation

open class UISegmentedControl: UIControl {
    public nonisolated static let noSegment: Int = -1

    open var selectedSegmentIndex: Int = noSegment
    open var selectedSegmentTintColor: UIColor?
    open var isMomentary: Bool = false
    open var apportionsSegmentWidthsByContent: Bool = false { didSet { invalidateIntrinsicContentSize() } }

    var titleAttributes: [State: [NSAttributedString.Key: Any]] = [:] { didSet { invalidateIntrinsicContentSize() } }
    private var segments: [(title: String?, image: UIImage?)] = [] { didSet { invalidateIntrinsicContentSize() } }

    public override init(frame: CGRect) { super.init(frame: frame) }

    /// Each item is a string or an image.
    public init(items: [Any]?) {
        segments = (items ?? []).map { ($0 as? String, $0 as? UIImage) }
        super.init(frame: .zero)
        sizeToFit()
    }

    public convenience init() { self.init(frame: .zero) }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var numberOfSegments: Int { segments.count }

    open func insertSegment(withTitle title: String?, at index: Int, animated: Bool) {
        segments.insert((title, nil), at: min(max(index, 0), segments.count))
    }
    open func insertSegment(with image: UIImage?, at index: Int, animated: Bool) {
        segments.insert((nil, image), at: min(max(index, 0), segments.count))
    }
    open func removeSegment(at index: Int, animated: Bool) {
        if segments.indices.contains(index) { segments.remove(at: index) }
    }
    open func setTitle(_ title: String?, forSegmentAt index: Int) {
        if segments.indices.contains(index) { segments[index] = (title, nil) }
    }
    open func setImage(_ image: UIImage?, forSegmentAt index: Int) {
        if segments.indices.contains(index) { segments[index] = (nil, image) }
    }
    open func titleForSegment(at index: Int) -> String? {
        segments.indices.contains(index) ? segments[index].title : nil
    }
    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
        titleAttributes[state] = attributes
    }
    open func titleTextAttributes(for state: State) -> [NSAttributedString.Key: Any]? { titleAttributes[state] }
    open func setEnabled(_ enabled: Bool, forSegmentAt index: Int) {
        if !enabled { HeadlessApp.warn("a disabled segment is drawn as an enabled one") }
    }
    open func setWidth(_ width: CGFloat, forSegmentAt index: Int) {
        if width > 0 { HeadlessApp.warn("a segment's own width is left out") }
    }

    open func removeAllSegments() {
        segments = []
        selectedSegmentIndex = Self.noSegment
    }

    private var segmented: SegmentedControl {
        var control = SegmentedControl()
        control.segments = segments.map {
            $0.image?.brick(under: traitCollection).map(ControlSegment.image) ?? .title($0.title ?? "")
        }
        control.selectedSegmentIndex = selectedSegmentIndex
        control.apportionsSegmentWidthsByContent = apportionsSegmentWidthsByContent
        control.state = state.brick
        control.selectedSegmentTintColor = resolved(selectedSegmentTintColor) ?? control.selectedSegmentTintColor
        let styles = titleAttributes.mapValues(TextDefaults(traits: traitCollection).run(with:))
        control.font = styles[.normal]?.font ?? control.font
        control.titleColor = styles[.normal]?.color ?? control.titleColor
        control.selectedTitle = styles[.selected]
        return control
    }

    override var control: (any Control)? { segmented }

    override func takeTap(at point: BrickPoint) -> Event {
        guard let index = segmented.segment(afterTapAt: point, in: bounds.brick, environment: controlEnvironment) else {
            return []
        }
        selectedSegmentIndex = index
        return .ofNewValue
    }
}
