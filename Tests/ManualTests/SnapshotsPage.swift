import BrickSnapshotTesting

/// Compiled and not run, as the pixels of text depend on the machine's fonts. `AssertSnapshotsTests` runs the same.
@MainActor func greetingSnapshots() {
    assertSnapshots(of: Brick.label("Hello"), width: 120, options: SnapshotOptions(variants: ["default", "dark"]))
}
