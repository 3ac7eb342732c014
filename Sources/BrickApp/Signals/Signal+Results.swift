extension Signal {
    /// Starts `work` and sends its outcome. Dropping the signal cancels it.
    public static func materialize<Success, Failure>(_ work: @escaping @MainActor () async throws(Failure) -> Success)
        -> Signal<Value>
    where Value == Result<Success, Failure> {
        Signal { next in
            [
                PendingWork.tracked {
                    let outcome: Value
                    do throws(Failure) { outcome = .success(try await work()) } catch { outcome = .failure(error) }
                    if !Task.isCancelled { next.send(outcome) }
                }
            ]
        }
    }

    /// The outcome of `transform` for each value, so that an error doesn't end the signal.
    public func materialize<Success, Failure>(_ transform: @escaping @MainActor (Value) throws(Failure) -> Success)
        -> Signal<Result<Success, Failure>>
    {
        map { value in Result { () throws(Failure) in try transform(value) } }
    }

    /// The successes.
    public func values<Success, Failure>() -> Signal<Success> where Value == Result<Success, Failure> {
        compactMap { try? $0.get() }
    }

    /// The failures.
    public func errors<Success, Failure>() -> Signal<Failure> where Value == Result<Success, Failure> {
        compactMap { if case .failure(let error) = $0 { error } else { nil } }
    }
}
