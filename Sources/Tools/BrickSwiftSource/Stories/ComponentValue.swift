import BrickFoundation
import SwiftParser
import SwiftSyntax

/// A global or static `ComponentStories` value.
struct ComponentValue {
    /// A `Story(…)` call inside the value.
    struct Call {
        /// Nil unless it is a plain literal.
        let name: String?
        let source: String
        let position: SourcePosition
    }

    static let typeName: String = "ComponentStories"

    let reference: String
    /// Nil unless it is a plain literal.
    let component: String?
    let calls: [Call]
    let position: SourcePosition
    let condition: BuildCondition
    let scope: DeclarationScope
    /// The bytes of its declaration.
    let range: Range<Int>

    /// Nil if `binding` declares something else, or a local or instance variable.
    init?(_ binding: PatternBindingSyntax, of variable: VariableDeclSyntax, in file: SourceFile) {
        guard let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier else { return nil }
        if let type = binding.typeAnnotation?.type {
            guard Self.spells(Self.typeName, type) else { return nil }
        } else {
            let value = binding.initializer?.value.as(FunctionCallExprSyntax.self)
            guard let value, Self.spells(Self.typeName, value.calledExpression) else { return nil }
        }
        scope = DeclarationScope(of: variable)
        guard scope.obstacle != .isLocal, scope.path.isEmpty || variable.modifiers.isStatic else { return nil }
        reference = scope.reference(to: name)
        range = variable.byteRange
        position = SourcePosition(of: name, in: file)
        condition = BuildCondition(around: variable)
        component = Self.calls(to: Self.typeName, in: binding).first.flatMap(Self.literalName)
        calls = Self.calls(to: "Story", in: binding).map { call in
            Call(
                name: Self.literalName(in: call), source: call.dedentedText,
                position: SourcePosition(of: call, in: file))
        }
    }

    private static func spells(_ type: String, _ node: some SyntaxProtocol) -> Bool {
        [type, type + ".init", "BrickStories." + type, "BrickStories." + type + ".init"].contains(node.compactText)
    }

    private static func calls(to type: String, in binding: PatternBindingSyntax) -> [FunctionCallExprSyntax] {
        binding.tokens(viewMode: .sourceAccurate).filter { $0.text == type }.compactMap { token in
            let call = token.ancestors.lazy.compactMap { $0.as(FunctionCallExprSyntax.self) }.first
            guard let call, call.calledExpression.range.contains(token.position) else { return nil }
            return spells(type, call.calledExpression) ? call : nil
        }
    }

    private static func literalName(in call: FunctionCallExprSyntax) -> String? {
        call.arguments.first?.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue
    }
}
