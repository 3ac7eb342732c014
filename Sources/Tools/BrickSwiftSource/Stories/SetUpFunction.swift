import BrickFoundation
import SwiftSyntax

/// A `func brickbookSetUp()`, which runs before each picture.
struct SetUpFunction {
    static let name: String = "brickbookSetUp"

    let position: SourcePosition
    let condition: BuildCondition

    init(_ function: FunctionDeclSyntax, in file: SourceFile) throws(Diagnostic) {
        position = SourcePosition(of: function.name, in: file)
        condition = BuildCondition(around: function)
        let scope = DeclarationScope(of: function)
        let signature = function.signature
        // One that is passed over would leave every picture without its theme, and nothing would say so.
        guard scope.path.isEmpty, scope.obstacle == nil, signature.parameterClause.parameters.isEmpty,
            signature.effectSpecifiers?.asyncSpecifier == nil
        else {
            throw .error(
                "'\(Self.name)' can't be called before a picture", at: position,
                hint: "declare it outside any type, without parameters and without 'async'")
        }
    }
}
