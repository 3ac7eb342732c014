// The declarations of SwiftUI that `BrickUIKit` uses, for its tests alone. What SwiftUI lacks begins with `standIn`.
@_exported import UIKit

@MainActor @preconcurrency public protocol View {
    associatedtype Body: View
    @ViewBuilder var body: Body { get }
}

extension Never: View {
    public var body: Never { fatalError("Never has no values") }
}

/// A view without a body, which tells the renderer what it holds.
@MainActor public protocol StandInPrimitive: View where Body == Never {
    func standInRender(in renderer: StandInRenderer)
}

extension StandInPrimitive {
    public var body: Never { fatalError("as in SwiftUI, a primitive view's body must not be read") }
}

@MainActor @resultBuilder public struct ViewBuilder {
    public static func buildBlock() -> EmptyView { EmptyView() }
    public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

    @_disfavoredOverload public static func buildBlock<each Content: View>(_ content: repeat each Content) -> AnyView {
        var all: [any View] = []
        for view in repeat each content { all.append(view) }
        return AnyView { [all] renderer in for view in all { renderer.render(view) } }
    }

    public static func buildIf(_ content: (some View)?) -> AnyView { content.map(AnyView.init) ?? AnyView(EmptyView()) }
    public static func buildEither(first: some View) -> AnyView { AnyView(first) }
    public static func buildEither(second: some View) -> AnyView { AnyView(second) }
}

public struct EmptyView: StandInPrimitive {
    public init() {}
    public func standInRender(in renderer: StandInRenderer) {}
}

public struct AnyView: StandInPrimitive {
    private let render: @MainActor (StandInRenderer) -> Void

    public init<V: View>(_ view: V) { render = { $0.render(view) } }
    init(render: @escaping @MainActor (StandInRenderer) -> Void) { self.render = render }

    public func standInRender(in renderer: StandInRenderer) { render(renderer) }
}

/// It is shown as a label.
public struct Text: StandInPrimitive {
    private let content: String

    public init(_ content: some StringProtocol) { self.content = String(content) }
    public init(verbatim content: String) { self.content = content }

    public func standInRender(in renderer: StandInRenderer) {
        let label = renderer.next { UILabel(frame: .zero) }
        label.text = content
        renderer.view.addSubview(label)
    }
}

public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: StandInPrimitive {
    public var data: Data
    public var content: (Data.Element) -> Content

    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {
        self.data = data
        self.content = content
    }

    public func standInRender(in renderer: StandInRenderer) { for item in data { renderer.render(content(item)) } }
}

extension ForEach where Data.Element: Identifiable, ID == Data.Element.ID {
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
        self.init(data, id: \.id, content: content)
    }
}

@MainActor @preconcurrency public protocol PreviewProvider {
    associatedtype Previews: View
    @ViewBuilder static var previews: Previews { get }
}

extension View {
    public func previewDisplayName(_ value: String?) -> some View {
        AnyView { renderer in
            if let value { renderer.previewNames.append(value) }
            renderer.render(self)
        }
    }

    public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> some View {
        AnyView { renderer in
            let outer = renderer.environment
            renderer.environment[keyPath: keyPath] = value
            renderer.render(self)
            renderer.environment = outer
        }
    }
}
