import Foundation

@MainActor @preconcurrency public protocol UIAppearance: NSObjectProtocol {}
@MainActor @preconcurrency public protocol UIAppearanceContainer: NSObjectProtocol {}

extension UIAppearance where Self: UIView {
    public static func appearance() -> Self { appearance(whenContainedInInstancesOf: []) }

    public static func appearance(whenContainedInInstancesOf containers: [any UIAppearanceContainer.Type]) -> Self {
        AppearanceProxies.proxy(for: Self.self, in: containers)
    }
}

/// A proxy here is a real view. What differs between it and a new one is what the app has set, and a view that enters a window
/// takes each such value unless it has one of its own.
@MainActor enum AppearanceProxies {
    private struct Proxy {
        let view: UIView
        let untouched: UIView
        let containers: [any UIAppearanceContainer.Type]
    }

    private static var all: [Proxy] = []
    private static var checked: Set<ObjectIdentifier> = []

    static func proxy<View: UIView>(for type: View.Type, in containers: [any UIAppearanceContainer.Type]) -> View {
        let known = all.first {
            Swift.type(of: $0.view) == type && $0.containers.elementsEqual(containers) { $0 == $1 }
        }
        if let view = known?.view as? View { return view }
        if !String(reflecting: type).hasPrefix("BrickHeadlessUIKit.") {
            HeadlessApp.warn("of what is set on '\(type).appearance()', only UIKit's own properties are applied")
        }
        let view = type.instantiate(frame: .zero)
        all.append(Proxy(view: view, untouched: type.instantiate(frame: .zero), containers: containers))
        return view
    }

    static func apply(to view: UIView) {
        // The most specific comes first, and then counts as the view's own.
        let fitting = all.filter { proxy in
            isKind(view, of: type(of: proxy.view))
                && proxy.containers.allSatisfy { container in
                    sequence(first: view as UIResponder, next: \.next).dropFirst().contains {
                        isKind($0, of: container)
                    }
                }
        }
        for proxy in fitting.sorted(by: {
            ($0.containers.count, depth(of: $0.view)) > ($1.containers.count, depth(of: $1.view))
        }) {
            copy(from: proxy, to: view)
            warnOfWhatIsNotCopied(from: proxy)
        }
    }

    private static func warnOfWhatIsNotCopied(from proxy: Proxy) {
        let type = type(of: proxy.view)
        guard checked.insert(ObjectIdentifier(proxy.view)).inserted else { return }
        let copied = type.instantiate(frame: .zero)
        copy(from: proxy, to: copied)
        let wanted = settings(of: proxy.view)
        for (name, value) in settings(of: copied).sortedByKey where wanted[name] != value {
            HeadlessApp.warn("the '\(name)' of '\(type).appearance()' is left out")
        }
    }

    /// A view's stored values. Other objects than colours, fonts and images differ from one view to the next.
    private static func settings(of view: UIView) -> [String: String] {
        var found: [String: String] = [:]
        for mirror in sequence(first: Mirror(reflecting: view), next: \.superclassMirror) {
            for case (let name?, let value) in mirror.children where !name.hasPrefix("$") {
                let isPlain =
                    value is UIColor? || value is UIFont? || value is UIImage? || value is Bool || value is Int
                    || value is CGFloat
                    || value is UIEdgeInsets || value is any RawRepresentable
                if isPlain { found[name] = String(reflecting: value) }
            }
        }
        return found
    }

    private static func classes(of object: AnyObject) -> some Sequence<AnyClass> {
        sequence(first: type(of: object), next: _getSuperclass)
    }
    private static func isKind(_ object: AnyObject, of type: Any.Type) -> Bool {
        classes(of: object).contains { $0 == type }
    }
    private static func depth(of view: UIView) -> Int { Array(classes(of: view)).count }

    private static func copy(from proxy: Proxy, to view: UIView) {
        func take<View: UIView, each Value>(
            _ type: View.Type, _ paths: repeat ReferenceWritableKeyPath<View, each Value>
        ) {
            guard let target = view as? View, let source = proxy.view as? View, let untouched = proxy.untouched as? View
            else { return }
            for path in repeat each paths {
                let standard = String(reflecting: untouched[keyPath: path])
                guard String(reflecting: source[keyPath: path]) != standard,
                    String(reflecting: target[keyPath: path]) == standard
                else { continue }
                target[keyPath: path] = source[keyPath: path]
            }
        }
        take(UIView.self, \.backgroundColor, \.ownTint, \.semanticContentAttribute, \.overrideUserInterfaceStyle)
        take(UILabel.self, \.font, \.textColor, \.adjustsFontForContentSizeCategory)
        take(UIButton.self, \.titleColors, \.backgroundImages, \.contentEdgeInsets)
        take(UITextField.self, \.font, \.textColor)
        take(UITextView.self, \.font, \.textColor)
        take(UISwitch.self, \.onTintColor, \.thumbTintColor)
        take(UISlider.self, \.minimumTrackTintColor, \.maximumTrackTintColor, \.thumbTintColor)
        take(UIProgressView.self, \.progressTintColor, \.trackTintColor)
        take(UIActivityIndicatorView.self, \.color)
        take(UIPageControl.self, \.pageIndicatorTintColor, \.currentPageIndicatorTintColor)
        take(UISegmentedControl.self, \.selectedSegmentTintColor, \.titleAttributes)
        take(UISearchBar.self, \.barTintColor, \.searchBarStyle)
        take(UIToolbar.self, \.barTintColor)
        take(UITableView.self, \.separatorColor, \.separatorStyle, \.ownSeparatorInset, \.sectionHeaderTopPadding)
        take(UITableViewCell.self, \.selectionStyle)
        take(UITabBar.self, \.barTintColor, \.unselectedItemTintColor, \.standardAppearance, \.scrollEdgeAppearance)
        take(
            UINavigationBar.self, \.barTintColor, \.isTranslucent, \.prefersLargeTitles, \.titleTextAttributes,
            \.largeTitleTextAttributes,
            \.standardAppearance, \.scrollEdgeAppearance)
    }
}
