import AcmeAPI
import AcmeModels
import BrickApp

struct ReviewState: Equatable {
    var pledge: Pledge
    var offersAnonymity: Bool
    var isSending: Bool = false
    var hasFailed: Bool = false
}

@MainActor protocol ReviewInputs {
    func moreTapped()
    func lessTapped()
    func anonymityChanged(_ isAnonymous: Bool)
    func confirmTapped()
}

@MainActor protocol ReviewOutputs {
    var state: SignalProperty<ReviewState> { get }
    var placed: Signal<Pledge> { get }
}

final class ReviewViewModel: ViewModel, ReviewInputs, ReviewOutputs {
    let state: SignalProperty<ReviewState>
    let placed: Signal<Pledge>

    private let steps: SignalSource<Int> = SignalSource()
    private let anonymity: SignalSource<Bool> = SignalSource()
    private let confirm: SignalSource<Pledge> = SignalSource()

    private static let step: Int = 5

    init(_ pledge: Pledge) {
        let reply = confirm.signal.switchMap { pledge in
            AppEnvironment.current.service.materialize(.place(pledge), as: Project.self).map { $0.map { _ in pledge } }
        }
        placed = reply.values()
        state = SignalProperty(
            ReviewState(pledge: pledge, offersAnonymity: Flags.anonymousPledges.value),
            changedBy: [
                steps.signal.changing { review, step in review.pledge.bonus = max(0, review.pledge.bonus + step) },
                anonymity.signal.setting(\.pledge.isAnonymous),
                confirm.signal.changing { review, _ in (review.isSending, review.hasFailed) = (true, false) },
                reply.errors().changing { review, _ in (review.isSending, review.hasFailed) = (false, true) },
            ])
    }

    var inputs: any ReviewInputs { self }
    var outputs: any ReviewOutputs { self }

    func moreTapped() { steps.send(Self.step) }
    func lessTapped() { steps.send(-Self.step) }
    func anonymityChanged(_ isAnonymous: Bool) { anonymity.send(isAnonymous) }

    /// A second tap must not pledge twice.
    func confirmTapped() { if !state.value.isSending { confirm.send(state.value.pledge) } }
}
