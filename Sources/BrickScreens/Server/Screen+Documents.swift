/// Screens whose brick comes from a server.
extension Screen {
    /// Shows a document, which gets only what `client` allows.
    public convenience init(
        _ document: ScreenDocument, client: ClientManifest, data: JSON = [:], bind: (@MainActor (Screen) -> Void)? = nil
    ) {
        self.init(document.brick, data: data, bind: bind)
        show(document.brick, over: DocumentLayer(document, client: client))
    }

    /// Shows the loader's document, or `placeholder` while it has none. It refreshes when the screen loads or appears.
    public convenience init(
        _ loader: ScreenLoader, client: ClientManifest, placeholder: Brick = Brick(), data: JSON = [:],
        bind: (@MainActor (Screen) -> Void)? = nil
    ) {
        self.init(placeholder, data: data, bind: bind)
        follow(loader, client: client, placeholder: placeholder)
    }

    /// The same with a view model, whose outputs go over the document's data.
    public convenience init<Model: ViewModel>(
        _ loader: ScreenLoader, client: ClientManifest, placeholder: Brick = Brick(), data: JSON = [:],
        viewModel: Model, bind: @escaping @MainActor (Screen, Model) -> Void
    ) {
        self.init(placeholder, data: data, viewModel: viewModel, bind: bind)
        follow(loader, client: client, placeholder: placeholder)
    }

    private func follow(_ loader: ScreenLoader, client: ClientManifest, placeholder: Brick) {
        let swap: @MainActor (Screen, ScreenLoader.State) -> Void = { screen, state in
            screen.show(
                state.document?.brick ?? placeholder, over: state.document.map { DocumentLayer($0, client: client) })
        }
        swap(self, loader.state)
        loader.states.observe(for: self, swap)
        loader.problems.observe(for: self) { $0.report(Diagnostics($1)) }
        for event in [lifecycle.didLoad, lifecycle.willAppear] {
            event.signal.observe(for: self) { _, _ in loader.refresh() }
        }
    }
}
