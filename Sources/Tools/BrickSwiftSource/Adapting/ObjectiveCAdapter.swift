import BrickFoundation
import BrickToolFoundation
import SwiftSyntax

/// Finds the edits that free a file of the Objective-C runtime.
///
/// An `@objc optional` method becomes one that throws, with a default that does. Its callers then get nil from `try?`.
final class ObjectiveCAdapter: SyntaxVisitor {
    private(set) var edits: [TextEdit] = []
    /// Extensions for the end of the file.
    private(set) var optionalDefaults: String = ""

    private let file: SourceFile
    private let optionalMethods: [String]
    private let cuts: [SourceCut]
    /// A call through one of these may be that of an optional closure.
    private let propertyNames: Set<String>

    private static let droppedAttributes: Set<String> = [
        "objc", "objcMembers", "nonobjc", "IBOutlet", "IBAction", "IBInspectable", "IBDesignable", "IBSegueAction",
        "UIApplicationMain", "main",
    ]
    /// How the optional methods of UIKit's delegates start. Here each has a default, and so is always there.
    private static let delegatePrefixes: [String] = [
        "tableView", "collectionView", "scrollView", "textField", "textView", "pickerView", "searchBar",
        "gestureRecognizer",
        "navigationController", "tabBarController", "presentationController", "numberOfSections", "viewForZooming",
    ]

    init(_ tree: SourceFileSyntax, file: SourceFile, optionalMethods: [String], cuts: [SourceCut]) {
        self.file = file
        self.optionalMethods = optionalMethods
        self.cuts = cuts
        let bindings = tree.tokens(viewMode: .sourceAccurate).compactMap {
            $0.parent?.parent?.as(PatternBindingSyntax.self)
        }
        propertyNames = Set(
            bindings.filter { $0.typeAnnotation?.description.contains("->") == true }.map(\.pattern.trimmedDescription))
        super.init(viewMode: .sourceAccurate)
        walk(tree)
    }

    override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
        if Self.droppedAttributes.contains(node.attributeName.trimmedDescription) {
            edits.append(node.replaced(by: nil))
        } else if node.attributeName.trimmedDescription == "NSManaged" {
            edits.append(node.attributeName.replaced(by: "_Managed"))
        }
        return .visitChildren
    }

    override func visit(_ node: ProtocolDeclSyntax) -> SyntaxVisitorContinueKind {
        // Only classes adopt such a protocol, and weak references rely on that.
        if node.hasAttribute("objc") {
            let inherited = node.inheritanceClause?.inheritedTypes
            if inherited?.contains(where: { ["class", "AnyObject"].contains($0.type.trimmedDescription) }) != true {
                edits.append(inherited?.preceded(by: "AnyObject, ") ?? node.name.followed(by: ": AnyObject"))
            }
        }
        for method in node.memberBlock.members.compactMap({ $0.decl.as(FunctionDeclSyntax.self) }) {
            if let optional = method.modifiers.first(where: { $0.name.text == "optional" }) {
                addDefault(of: method, optional, in: node)
            }
        }
        // No default can tell whether such a property is there. Without it, only the code that reads it is left out.
        for member in node.memberBlock.members.map(\.decl)
        where member.is(VariableDeclSyntax.self) && member.hasModifier("optional") {
            edits.append(member.replaced(by: nil))
        }
        return .visitChildren
    }

    override func visit(_ node: OptionalChainingExprSyntax) -> SyntaxVisitorContinueKind {
        guard let call = node.parent?.as(FunctionCallExprSyntax.self), call.calledExpression.id == node.id,
            let member = node.expression.as(MemberAccessExprSyntax.self), let base = member.base
        else { return .visitChildren }
        let name = member.declName.baseName.text
        guard !propertyNames.contains(name) || call.arguments.contains(where: { $0.label != nil }) else {
            return .visitChildren
        }
        if optionalMethods.contains(name) {
            let continues = call.parent?.is(MemberAccessExprSyntax.self) == true
            edits += [
                call.preceded(by: "(try? "), node.questionMark.replaced(by: ""),
                call.followed(by: continues ? ")?" : ")"),
            ]
        } else if Self.delegatePrefixes.contains(where: name.hasPrefix), !call.arguments.isEmpty, base.mayBeDelegate {
            edits.append(node.questionMark.replaced(by: ""))
        }
        return .visitChildren
    }

    /// Objective-C finds any class's member on `AnyObject`. Code uses that to take the anchors of a view or a guide alike.
    override func visit(_ node: MemberAccessExprSyntax) -> SyntaxVisitorContinueKind {
        guard node.declName.baseName.text.hasSuffix("Anchor"), let base = node.base?.as(DeclReferenceExprSyntax.self),
            let function = node.ancestors.lazy.compactMap({ $0.as(FunctionDeclSyntax.self) }).first
        else { return .visitChildren }
        let parameter = function.signature.parameterClause.parameters.first {
            ($0.secondName ?? $0.firstName).text == base.baseName.text
        }
        if parameter?.type.trimmedDescription == "AnyObject" {
            edits += [base.preceded(by: "_layoutItem("), base.followed(by: ")")]
        }
        return .visitChildren
    }

    override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
        guard let argument = node.arguments.first else { return .visitChildren }
        switch node.macroName.text {
        case "selector": edits.append(node.replaced(by: Self.selector(for: argument)))
        case "keyPath":
            let names = argument.expression.compactText.split(separator: ".").drop { $0.first?.isUppercase == true }
            edits.append(node.replaced(by: names.joined(separator: ".").swiftLiteral))
        default: return .visitChildren
        }
        return .skipChildren
    }

    /// The method is given too wherever its type can be told from the syntax.
    private static func selector(for argument: LabeledExprSyntax) -> String {
        let written = argument.expression.as(SequenceExprSyntax.self)?.elements.first ?? argument.expression
        let member = written.as(MemberAccessExprSyntax.self)
        guard let method = member?.declName ?? written.as(DeclReferenceExprSyntax.self) else { return "Selector(\"\")" }
        let name = method.baseName.bareName.swiftLiteral
        var owner = member?.base?.compactText ?? "self"
        if ["self", "self?", "Self"].contains(owner) {
            let scope = DeclarationScope(of: argument)
            owner = scope.path.last ?? ""
        }
        let isNamed = argument.label == nil && written.id == argument.expression.id && owner.first?.isUppercase == true
        return isNamed ? "Selector(\(name), \(owner).\(method.compactText))" : "Selector(\(name))"
    }

    private func addDefault(of method: FunctionDeclSyntax, _ optional: DeclModifierSyntax, in owner: ProtocolDeclSyntax)
    {
        let parameters = method.signature.parameterClause
        edits += [optional.replaced(by: nil), parameters.followed(by: " throws")]
        let offset = method.name.byteRange.lowerBound
        guard cuts.removing(offset, orIts: .registration) == nil else { return }
        let access = owner.hasModifier("public") ? "public " : ""
        let tokens = parameters.tokens(viewMode: .sourceAccurate).map(\.text).joined(separator: " ")
        let signature = tokens.replacing(" ?", with: "?").replacing(" !", with: "!").replacing("@ ", with: "@")
            .replacing(" . ", with: ".")
        var writer = SwiftWriter()
        writer.line("#if " + BuildCondition(around: owner).onSimulator.text)
        writer.place(.registration, at: SourcePosition(of: method.name, in: file))
        writer.line(
            "extension \(owner.name.text) { \(access)func \(method.name.text)\(signature) throws "
                + "\(method.signature.returnClause?.trimmedDescription ?? "") { throw _UnimplementedOptionalMethod() } }"
        )
        writer.line("#endif")
        optionalDefaults += writer.text
    }
}

extension ExprSyntax {
    fileprivate var mayBeDelegate: Bool {
        let text = compactText.lowercased()
        return ["delegate", "source", "handler"].contains { text.contains($0) }
    }
}
