import BrickStories

extension VariantMatrix {
    /// For a screen: on the smallest phone, where text is most likely not to fit.
    package static let screens: VariantMatrix = [
        "iphoneSE", "iphoneSE-dark-lang.de", "iphoneSE-lang.ja", "iphoneSE-lang.ar",
    ]
    /// For a lesser state of a screen.
    package static let screenStates: VariantMatrix = ["iphoneSE", "iphoneSE-dark-lang.de-xxxl"]
}
