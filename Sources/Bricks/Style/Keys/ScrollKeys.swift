/// Keys of scroll views and text views.
extension Appearance {
    /// Nil for the size that the children need.
    public static let contentSize: StyleKey<BrickSize?> = StyleKey(
        "contentSize", nil, on: .scrolling,
        check: { $0.flatMap { min($0.width, $0.height) < 0 ? "a content size can't be negative" : nil } })
    /// Nil for the start of the content, inside `contentInset`.
    public static let contentOffset: StyleKey<BrickPoint?> = StyleKey("contentOffset", nil, on: .scrolling)
    public static let contentInset: StyleKey<BrickInsets> = StyleKey("contentInset", .zero, on: .scrolling)
    public static let scrollIndicatorInsets: StyleKey<BrickInsets> = StyleKey(
        "scrollIndicatorInsets", .zero, on: .scrolling)
    public static let indicatorStyle: StyleKey<ScrollIndicatorStyle> = StyleKey(
        "indicatorStyle", .default, on: .scrolling)
    public static let keyboardDismissMode: StyleKey<KeyboardDismissal> = StyleKey(
        "keyboardDismissMode", .none, on: .scrolling)
    public static let decelerationRate: StyleKey<Double> = StyleKey(
        "decelerationRate", 0.998, on: .scrolling, in: 0...Limits.length)
    public static let zoomScale: StyleKey<Double> = StyleKey("zoomScale", 1, on: .scrolling, in: 0...Limits.length)
    public static let minimumZoomScale: StyleKey<Double> = StyleKey(
        "minimumZoomScale", 1, on: .scrolling, in: 0...Limits.length)
    public static let maximumZoomScale: StyleKey<Double> = StyleKey(
        "maximumZoomScale", 1, on: .scrolling, in: 0...Limits.length)
    public static let scrollEnabled: StyleKey<Bool> = StyleKey("scrollEnabled", true, on: .scrolling)
    public static let bounces: StyleKey<Bool> = StyleKey("bounces", true, on: .scrolling)
    public static let bouncesZoom: StyleKey<Bool> = StyleKey("bouncesZoom", true, on: .scrolling)
    public static let scrollsToTop: StyleKey<Bool> = StyleKey("scrollsToTop", true, on: .scrolling)
    public static let showsHorizontalScrollIndicator: StyleKey<Bool> = StyleKey(
        "showsHorizontalScrollIndicator", true, on: .scrolling)
    public static let showsVerticalScrollIndicator: StyleKey<Bool> = StyleKey(
        "showsVerticalScrollIndicator", true, on: .scrolling)
    public static let delaysContentTouches: StyleKey<Bool> = StyleKey("delaysContentTouches", true, on: .scrolling)
    public static let canCancelContentTouches: StyleKey<Bool> = StyleKey(
        "canCancelContentTouches", true, on: .scrolling)
    public static let pagingEnabled: StyleKey<Bool> = StyleKey("pagingEnabled", false, on: .scrolling)
    public static let directionalLockEnabled: StyleKey<Bool> = StyleKey("directionalLockEnabled", false, on: .scrolling)
    public static let alwaysBounceHorizontal: StyleKey<Bool> = StyleKey("alwaysBounceHorizontal", false, on: .scrolling)
    public static let alwaysBounceVertical: StyleKey<Bool> = StyleKey("alwaysBounceVertical", false, on: .scrolling)

    /// Keeps the spinner of a pull to refresh turning.
    public static let refreshing: StyleKey<Bool> = StyleKey("refreshing", false, on: [.scrollView])

    static let scrollKeys: [any AnyStyleKey] = [
        refreshing,
        contentSize, contentOffset, contentInset, scrollIndicatorInsets, indicatorStyle, keyboardDismissMode,
        decelerationRate, zoomScale, minimumZoomScale, maximumZoomScale, scrollEnabled, bounces, bouncesZoom,
        scrollsToTop, showsHorizontalScrollIndicator, showsVerticalScrollIndicator, delaysContentTouches,
        canCancelContentTouches, pagingEnabled, directionalLockEnabled, alwaysBounceHorizontal, alwaysBounceVertical,
    ]
}
