import BrickControls
import Foundation

public struct UIListContentConfiguration: UIContentConfiguration {
    public struct TextProperties {
        public enum TextAlignment: Sendable {
            case natural, center, justified
        }

        public enum TextTransform: Sendable {
            case none, uppercase, lowercase, capitalized
        }

        public var font: UIFont = .preferredFont(forTextStyle: .body)
        public var color: UIColor = .label
        public var alignment: TextAlignment = .natural
        public var lineBreakMode: NSLineBreakMode = .byTruncatingTail
        public var numberOfLines: Int = 0
        public var adjustsFontForContentSizeCategory: Bool = true
        public var adjustsFontSizeToFitWidth: Bool = false
        public var minimumScaleFactor: CGFloat = 0
        public var transform: TextTransform = .none
    }

    public struct ImageProperties {
        public var tintColor: UIColor?
        public var preferredSymbolConfiguration: UIImage.SymbolConfiguration? = UIImage.SymbolConfiguration(
            textStyle: .body, scale: .large)
        public var cornerRadius: CGFloat = 0
        public var maximumSize: CGSize = .zero
        public var reservedLayoutSize: CGSize = .zero
    }

    public var text: String?
    public var attributedText: NSAttributedString?
    public var secondaryText: String?
    public var secondaryAttributedText: NSAttributedString?
    public var image: UIImage?
    public var textProperties: TextProperties = TextProperties()
    public var secondaryTextProperties: TextProperties = TextProperties(
        font: .preferredFont(forTextStyle: .subheadline))
    public var imageProperties: ImageProperties = ImageProperties()
    public var prefersSideBySideTextAndSecondaryText: Bool = false
    public var imageToTextPadding: CGFloat = 16
    public var textToSecondaryTextVerticalPadding: CGFloat = 3
    public var textToSecondaryTextHorizontalPadding: CGFloat = 8
    public var directionalLayoutMargins: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets(
        BrickInsets(horizontal: 8, vertical: HeadlessApp.current.traits.look.bars.cellMargin))

    /// Whether it is at least as tall as a row.
    fileprivate var isRow: Bool = true

    public static func cell() -> Self { Self() }
    public static func subtitleCell() -> Self { Self() }

    public static func valueCell() -> Self {
        var configuration = Self()
        configuration.prefersSideBySideTextAndSecondaryText = true
        configuration.secondaryTextProperties = TextProperties(color: .secondaryLabel)
        return configuration
    }

    public static func groupedFooter() -> Self {
        var configuration = Self()
        configuration.isRow = false
        configuration.textProperties = TextProperties(
            font: .preferredFont(forTextStyle: .footnote), color: .secondaryLabel)
        configuration.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 7.5, leading: 8, bottom: 6, trailing: 8)
        return configuration
    }

    public static func groupedHeader() -> Self {
        var configuration = groupedFooter()
        configuration.directionalLayoutMargins.top = 16
        if HeadlessApp.current.traits.look.bars.floats {
            configuration.textProperties.font = .preferredFont(forTextStyle: .headline)
        } else {
            configuration.textProperties.transform = .uppercase
        }
        return configuration
    }

    public static func plainHeader() -> Self {
        var configuration = groupedFooter()
        configuration.textProperties.font = UIFont(brick: BrickFont.subheadline.weight(.semibold))
        configuration.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 5, leading: 8, bottom: 5, trailing: 8)
        return configuration
    }

    public static func plainFooter() -> Self { groupedFooter() }

    public func makeContentView() -> any UIView & UIContentView { UIListContentView(configuration: self) }
    public func updated(for state: any UIConfigurationState) -> Self { self }
}

open class UIListContentView: UIView, UIContentView {
    open var configuration: any UIContentConfiguration { didSet { rebuild() } }

    public init(configuration: UIListContentConfiguration) {
        self.configuration = configuration
        super.init(frame: .zero)
        preservesSuperviewLayoutMargins = true
        rebuild()
    }

    public required init?(coder: NSCoder) { nil }

    private func rebuild() {
        guard let content = configuration as? UIListContentConfiguration else { return }
        for view in subviews { view.removeFromSuperview() }
        removeConstraints(constraints)
        directionalLayoutMargins = content.directionalLayoutMargins
        let labels = [
            Self.label(content.text, content.attributedText, content.textProperties),
            Self.label(content.secondaryText, content.secondaryAttributedText, content.secondaryTextProperties),
        ].compactMap(\.self)
        let texts = UIStackView(arrangedSubviews: labels)
        let isRow =
            content.prefersSideBySideTextAndSecondaryText
            && !traitCollection.preferredContentSizeCategory.isAccessibilityCategory
        texts.axis = isRow ? .horizontal : .vertical
        texts.spacing =
            isRow ? content.textToSecondaryTextHorizontalPadding : content.textToSecondaryTextVerticalPadding
        labels.dropFirst().first?.setContentHuggingPriority(.defaultHigh, for: .horizontal)
        labels.dropFirst().first?.setContentCompressionResistancePriority(.defaultHigh - 1, for: .horizontal)
        texts.translatesAutoresizingMaskIntoConstraints = false
        addSubview(texts)
        let margins = layoutMarginsGuide
        var start = texts.leadingAnchor.constraint(equalTo: margins.leadingAnchor)
        if let image = addImage(of: content) {
            start = texts.leadingAnchor.constraint(equalTo: image.trailingAnchor, constant: content.imageToTextPadding)
        }
        let row = content.isRow ? traitCollection.brick.look.bars.rowHeight : 0
        let yielding = [
            heightAnchor.constraint(greaterThanOrEqualToConstant: CGFloat(row)),
            texts.topAnchor.constraint(greaterThanOrEqualTo: margins.topAnchor),
        ]
        for constraint in yielding { constraint.priority = .defaultHigh - 10 }
        let placing = [
            start, texts.trailingAnchor.constraint(equalTo: margins.trailingAnchor),
            texts.centerYAnchor.constraint(equalTo: margins.centerYAnchor),
        ]
        NSLayoutConstraint.activate(yielding + placing)
    }

    private func addImage(of content: UIListContentConfiguration) -> UIView? {
        guard let image = content.image else { return nil }
        let properties = content.imageProperties
        let view = UIImageView(image: image)
        view.preferredSymbolConfiguration = properties.preferredSymbolConfiguration
        view.tintColor = properties.tintColor
        view.contentMode = image.isSymbolImage ? .center : .scaleAspectFit
        view.layer.cornerRadius = properties.cornerRadius
        view.clipsToBounds = properties.cornerRadius > 0
        view.translatesAutoresizingMaskIntoConstraints = false
        addSubview(view)
        let limit = properties.maximumSize
        let share = min(
            1, limit.width > 0 ? limit.width / image.size.width : 1,
            limit.height > 0 ? limit.height / image.size.height : 1)
        // Symbols of any width stand in one column.
        let standard = image.isSymbolImage ? UIFontMetrics.default.scaledValue(for: 24) : image.size.width * share
        let clearance = view.topAnchor.constraint(greaterThanOrEqualTo: topAnchor, constant: 4)
        clearance.priority = .defaultHigh - 10
        NSLayoutConstraint.activate([
            view.leadingAnchor.constraint(equalTo: layoutMarginsGuide.leadingAnchor),
            view.centerYAnchor.constraint(equalTo: centerYAnchor), clearance,
            view.widthAnchor.constraint(
                equalToConstant: properties.reservedLayoutSize.width > 0
                    ? properties.reservedLayoutSize.width : standard),
            view.heightAnchor.constraint(equalToConstant: image.size.height * share),
        ])
        return view
    }

    private static func label(
        _ text: String?, _ attributed: NSAttributedString?, _ properties: UIListContentConfiguration.TextProperties
    ) -> UILabel? {
        guard attributed != nil || text?.isEmpty == false else { return nil }
        let label = UILabel()
        label.font = properties.font
        label.textColor = properties.color
        label.textAlignment = [.center: .center, .justified: .justified][properties.alignment] ?? .natural
        label.lineBreakMode = properties.lineBreakMode
        label.numberOfLines = properties.numberOfLines
        label.adjustsFontForContentSizeCategory = properties.adjustsFontForContentSizeCategory
        label.adjustsFontSizeToFitWidth = properties.adjustsFontSizeToFitWidth
        label.minimumScaleFactor = properties.minimumScaleFactor
        label.text =
            [.uppercase: text?.uppercased(), .lowercase: text?.lowercased(), .capitalized: text?.capitalized][
                properties.transform] ?? text
        if let attributed { label.attributedText = attributed }
        return label
    }
}
