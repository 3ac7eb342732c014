import Foundation

@MainActor @preconcurrency public protocol UITraitEnvironment: NSObjectProtocol {
    var traitCollection: UITraitCollection { get }
    func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?)
}

/// One of UIKit's own traits. An app's own are not declared.
public protocol UITraitDefinition {
    static func _value(in traits: UITraitCollection) -> AnyHashable
}

public typealias UITrait = any UITraitDefinition.Type

public enum UITraitUserInterfaceStyle: UITraitDefinition {
    public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.userInterfaceStyle }
}

public enum UITraitPreferredContentSizeCategory: UITraitDefinition {
    public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.preferredContentSizeCategory }
}

public enum UITraitHorizontalSizeClass: UITraitDefinition {
    public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.horizontalSizeClass }
}

public enum UITraitVerticalSizeClass: UITraitDefinition {
    public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.verticalSizeClass }
}

public enum UITraitUserInterfaceIdiom: UITraitDefinition {
    public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.userInterfaceIdiom }
}

public enum UITraitLayoutDirection: UITraitDefinition {
    public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.layoutDirection }
}

public enum UITraitAccessibilityContrast: UITraitDefinition {
    public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.accessibilityContrast }
}

public enum UITraitLegibilityWeight: UITraitDefinition {
    public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.legibilityWeight }
}

public enum UITraitUserInterfaceLevel: UITraitDefinition {
    public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.userInterfaceLevel }
}

public enum UITraitDisplayScale: UITraitDefinition {
    public static func _value(in traits: UITraitCollection) -> AnyHashable { traits.displayScale }
}

extension UITraitCollection {
    public static var systemTraitsAffectingColorAppearance: [UITrait] {
        [UITraitUserInterfaceStyle.self, UITraitAccessibilityContrast.self]
    }
}

@MainActor @preconcurrency public protocol UITraitChangeRegistration: NSObjectProtocol {}
@MainActor @preconcurrency public protocol UITraitChangeObservable {}

extension UITraitChangeObservable where Self: UITraitEnvironment {
    @discardableResult
    public func registerForTraitChanges<Environment: UITraitEnvironment>(
        _ traits: [UITrait], handler: @escaping (Environment, UITraitCollection) -> Void
    ) -> any UITraitChangeRegistration {
        TraitRegistration(of: self, for: traits) { owner, previous in
            (owner as? Environment).map { handler($0, previous) }
        }
    }

    @discardableResult
    public func registerForTraitChanges(_ traits: [UITrait], target: Any, action: Selector)
        -> any UITraitChangeRegistration
    {
        TraitRegistration(of: self, for: traits) { [weak target = target as AnyObject] owner, previous in
            action.fire(at: target, [owner, previous])
        }
    }

    @discardableResult
    public func registerForTraitChanges(_ traits: [UITrait], action: Selector) -> any UITraitChangeRegistration {
        registerForTraitChanges(traits, target: self, action: action)
    }

    public func unregisterForTraitChanges(_ registration: any UITraitChangeRegistration) {
        TraitRegistration.all.removeAll { $0 === registration }
    }
}

final class TraitRegistration: NSObject, UITraitChangeRegistration {
    fileprivate static var all: [TraitRegistration] = []

    private weak var owner: AnyObject?
    private let traits: [UITrait]
    private let handler: (AnyObject, UITraitCollection) -> Void

    fileprivate init(
        of owner: AnyObject, for traits: [UITrait], handler: @escaping (AnyObject, UITraitCollection) -> Void
    ) {
        self.owner = owner
        self.traits = traits
        self.handler = handler
        super.init()
        Self.all.append(self)
    }

    /// Tells a view or a controller, and those who registered with it.
    static func tell(_ owner: any UITraitEnvironment, ofChangeFrom previous: UITraitCollection) {
        let current = owner.traitCollection
        for entry in all
        where entry.owner === owner
            && entry.traits.contains(where: { $0._value(in: previous) != $0._value(in: current) })
        {
            entry.handler(owner, previous)
        }
        owner.traitCollectionDidChange(previous)
    }
}
