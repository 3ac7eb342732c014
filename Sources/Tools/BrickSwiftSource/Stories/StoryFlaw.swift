import BrickFoundation
import SwiftSyntax

/// Why a declaration that looks like a story can't be listed, and what would mend it.
struct StoryFlaw {
    let reason: String
    let hint: String

    static let outsideStoriesType: StoryFlaw = StoryFlaw(
        "is not in a type whose name ends in 'Stories'", "move it into a type such as 'enum ButtonStories'")

    init(_ reason: String, _ hint: String) {
        self.reason = reason
        self.hint = hint
    }

    init(_ obstacle: DeclarationScope.Obstacle) {
        switch obstacle {
        case .isPrivate:
            self.init(
                "is private, or in a private type", "remove 'private' or 'fileprivate': the index is another file")
        case .isLocal: self.init("is declared inside a function or a closure", "move it into a top-level type")
        case .isInProtocol: self.init("is in a protocol", "move it into an enum, a struct or a class")
        case .isInGenericType: self.init("is in a generic type", "move it into a type without generic parameters")
        }
    }

    /// The first flaw of `function`, if it has one.
    init?(of function: FunctionDeclSyntax, in scope: DeclarationScope) {
        let signature = function.signature
        let required = signature.parameterClause.parameters.first { parameter in
            parameter.defaultValue == nil && parameter.ellipsis == nil
        }
        if let obstacle = scope.obstacle ?? (function.modifiers.hidesFromOtherFiles ? .isPrivate : nil) {
            self.init(obstacle)
        } else if scope.componentName == nil {
            self = .outsideStoriesType
        } else if function.name.bareName == FoundStory.prefix {
            self.init("has no name", "add one, as in 'story_Rounded'")
        } else if !function.modifiers.isStatic {
            self.init("is not static", "write 'static func'")
        } else if function.genericParameterClause != nil {
            self.init("is generic", "call it from a story that names the types")
        } else if let required {
            let name = (required.secondName ?? required.firstName).text
            self.init("has a parameter without a default", "give '\(name)' a default value")
        } else if signature.effectSpecifiers?.asyncSpecifier != nil {
            self.init("is async", "remove 'async', and give the story its data ready-made")
        } else if !Self.canBeShown(signature.returnClause?.type) {
            self.init("doesn't return one brick or view", "return a 'Brick', a 'Story' or a 'UIView'")
        } else {
            return nil
        }
    }

    func diagnostic(storyNamed name: String, at position: SourcePosition) -> Diagnostic {
        .error("'\(FoundStory.prefix)\(name)' can't be a story: it \(reason)", at: position, hint: hint)
    }

    /// Syntax can't tell which names are views, so any named type passes.
    private static func canBeShown(_ type: TypeSyntax?) -> Bool {
        guard let type, type.compactText != "Void" else { return false }
        return type.is(IdentifierTypeSyntax.self) || type.is(MemberTypeSyntax.self) || type.is(SomeOrAnyTypeSyntax.self)
    }
}
