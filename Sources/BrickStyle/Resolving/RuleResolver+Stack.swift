import Foundation

extension RuleResolver {
    /// One thread has it at a time: the caller waits while the other works.
    private final class Handover: @unchecked Sendable {
        var resolver: RuleResolver
        var result: ResolvedRule = ResolvedRule(members: [], at: .unknown)

        init(_ resolver: RuleResolver) { self.resolver = resolver }
    }

    /// Works on a thread of its own. References as deep as the limit need more than the 512 KB of stack that an app's
    /// background threads have.
    mutating func resolveAll() -> ResolvedRule {
        let (handover, finished) = (Handover(self), DispatchSemaphore(value: 0))
        // Or else the first change to the tree would copy it.
        self = RuleResolver(tree: RuleTree(), options: options)
        let thread = Thread {
            handover.result = handover.resolver.resolveOnThisThread()
            finished.signal()
        }
        (thread.stackSize, thread.qualityOfService) = (8 << 20, .userInitiated)
        thread.start()
        finished.wait()
        self = handover.resolver
        return handover.result
    }
}
