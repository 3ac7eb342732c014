/// Something that comes from the server.
package enum Loadable<Value: Sendable>: Sendable {
    case loading
    case loaded(Value)
    case failed

    package init(_ result: Result<Value, some Error>) {
        self = (try? result.get()).map(Loadable.loaded) ?? .failed
    }

    package var value: Value? { if case .loaded(let value) = self { value } else { nil } }
}

extension Loadable: Equatable where Value: Equatable {}
