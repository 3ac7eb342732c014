public struct FBSnapshotTestCaseFileNameIncludeOption: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let none: Self = Self(rawValue: 1)
    public static let device: Self = Self(rawValue: 2)
    public static let OS: Self = Self(rawValue: 4)
    public static let screenSize: Self = Self(rawValue: 8)
    public static let screenScale: Self = Self(rawValue: 16)
}

/// The methods of `FBSnapshotTestCase`. The builder declares that class in the team's module, so that the tool needn't link XCTest.
public protocol _FBSnapshotVerifying {
    /// As XCTest has it: it ends in `-[CardTests testFunded]`.
    var name: String { get }
    var folderName: String? { get }
}

extension _FBSnapshotVerifying {
    @MainActor @preconcurrency public func FBSnapshotVerifyView(
        _ view: UIView, identifier: String? = nil, suffixes: NSOrderedSet? = nil, perPixelTolerance: CGFloat = 0,
        overallTolerance: CGFloat = 0,
        tolerance: CGFloat = 0, file: StaticString = #file, line: UInt = #line
    ) {
        record(SnapshotSubject(inPlace: view), identifier)
    }

    @MainActor @preconcurrency public func FBSnapshotVerifyViewController(
        _ controller: UIViewController, identifier: String? = nil, suffixes: NSOrderedSet? = nil,
        perPixelTolerance: CGFloat = 0,
        overallTolerance: CGFloat = 0, file: StaticString = #file, line: UInt = #line
    ) {
        record(
            SnapshotSubject(
                controller: controller, size: UIScreen.main.bounds.size, safeArea: .zero, traits: UITraitCollection()),
            identifier)
    }

    @MainActor @preconcurrency public func FBSnapshotVerifyLayer(
        _ layer: CALayer, identifier: String? = nil, suffixes: NSOrderedSet? = nil, perPixelTolerance: CGFloat = 0,
        overallTolerance: CGFloat = 0,
        file: StaticString = #file, line: UInt = #line
    ) {
        record(SnapshotSubject(layer: layer), identifier)
    }

    @MainActor private func record(_ subject: SnapshotSubject, _ identifier: String?) {
        let own = identifier.flatMap { $0.isEmpty ? nil : $0 }
        let file = [name.dropLast().split(separator: " ").last.map(String.init), own].compactMap(\.self).joined(
            separator: "_")
        let plain = file.map { $0.isLetter || $0.isNumber ? String($0) : "_" }.joined()
        SnapshotRecorder.record(
            subject, named: own, reference: (folderName ?? String(describing: type(of: self))) + "/" + plain)
    }
}
