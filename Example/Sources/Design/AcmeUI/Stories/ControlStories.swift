import BrickStories

/// A button as wide as its place.
enum ActionButtonStories {
    /// At most one on a screen.
    static func story_Primary() -> Story {
        Story(width: 343) { actionButton(Strings.backProject(), sends: "back") }
            .variants(["default", "dark", "theme.ocean", "theme.ocean-dark", "lang.de-xxxl", "lang.ar"])
    }

    static func story_Secondary() -> Brick { actionButton(Strings.tryAgain(), .secondary, sends: "retry").width(343) }

    static func story_Destructive() -> Brick {
        actionButton(Strings.logOut(), .destructive, sends: "logOut").width(343)
    }

    static func story_Disabled() -> Brick {
        actionButton(Strings.logIn(), sends: "submit", isEnabled: false).width(343)
    }
}

/// An amount that goes up and down in steps.
enum AmountStepperStories {
    /// It can't go below nothing.
    static func story_Nothing() -> Brick { amountStepper(Strings.reviewBonus(), amount: 0).width(343) }

    static func story_Raised() -> Brick { amountStepper(Strings.reviewBonus(), amount: 15).width(343) }
}

/// A text field under its name, with the right keyboard and AutoFill.
enum FormFieldStories {
    static func story_Email() -> Brick { formField(.email, text: "user@example.com").width(343) }
    static func story_Password() -> Brick { formField(.password, text: "secret").width(343) }
}

/// The lines of a form.
enum FormRowStories {
    static func story_Total() -> Brick { amountRow(Strings.reviewTotal(), amount: 1250, isTotal: true).width(343) }

    static func story_Switch() -> Brick {
        switchRow(Strings.reviewAnonymous(), isOn: true, sends: "anonymous").width(343)
    }
}
