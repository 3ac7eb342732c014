import BrickFoundation
import BrickToolFoundation
import SwiftSyntax

/// A test under XCTest or Swift Testing. One that takes snapshots is a story.
struct TestFunction {
    let function: FunctionDeclSyntax
    private let scope: DeclarationScope
    /// Its `@Test`; nil under XCTest.
    private let attribute: AttributeSyntax?

    init?(_ function: FunctionDeclSyntax) {
        self.function = function
        attribute = function.attributes.compactMap { $0.as(AttributeSyntax.self) }.first {
            $0.attributeName.trimmedDescription == "Test"
        }
        let isXCTest =
            function.name.text.hasPrefix("test") && function.signature.parameterClause.parameters.isEmpty
            && function.signature.returnClause == nil
            && !function.hasModifier("static", "class", "private", "fileprivate")
        guard attribute != nil || isXCTest else { return nil }
        scope = DeclarationScope(of: function)
        guard attribute != nil || !scope.path.isEmpty, scope.obstacle == nil || scope.obstacle == .isPrivate else {
            return nil
        }
    }

    func calls(oneOf names: [String]) -> Bool {
        function.body?.tokens(viewMode: .sourceAccurate).contains { names.contains($0.text) } == true
    }

    /// `CardTests.testFunded` is `Card/Funded`.
    func story(in file: SourceFile) -> FoundStory {
        let owner = scope.path.last ?? file.stem
        let suffix = ["TestCase", "Tests", "Test"].first { owner.hasSuffix($0) && owner != $0 } ?? ""
        let written = function.name.bareName
        let name = String(written.trimmingPrefix("test").drop { $0 == "_" })
        return FoundStory(
            .test, component: String(owner.dropLast(suffix.count)), name: name.isEmpty ? written : name, of: function,
            at: function.name, in: file, call: run)
    }

    private var type: String { scope.path.joined(separator: ".") }

    /// Statements on one line. A test that isn't async runs outside any task, so that it can wait for the main queue.
    private var run: String {
        let isAsync = function.signature.effectSpecifiers?.asyncSpecifier != nil
        guard attribute == nil else {
            let needsInstance = !scope.path.isEmpty && !function.hasModifier("static", "class")
            let target = scope.path.isEmpty ? "" : type + (needsInstance ? "()." : ".")
            let waits = isAsync || hasAsyncMember { $0.as(InitializerDeclSyntax.self)?.signature }
            return Self.statement(
                overArguments(calling: "\(waits ? "try await" : "try") \(target)\(function.name.text)"), waits: waits)
        }
        // Teams' helpers take the test's name from what follows the space.
        let nameOnAPhone = "-[\(type) \(function.name.bareName)]"
        var statements = [
            "\(type).setUp()",
            "nonisolated(unsafe) let _test = \(type)(name: \(nameOnAPhone.swiftLiteral), testClosure: { _ in })",
        ]
        if hasAsyncMember({ $0.as(FunctionDeclSyntax.self).flatMap { $0.name.text == "setUp" ? $0.signature : nil } }) {
            statements.append(Self.statement("try await _test.setUp()", waits: true))
        }
        statements += ["try _test.setUpWithError()", "_test.setUp()"]
        statements.append(
            Self.statement("\(isAsync ? "try await" : "try") _test.\(function.name.text)()", waits: isAsync))
        return statements.joined(separator: "; ")
    }

    /// A test with `arguments` runs for each of them, or for each pair from two collections.
    private func overArguments(calling callee: String) -> String {
        let arguments = Array(attribute?.arguments?.as(LabeledExprListSyntax.self) ?? [])
        let written = arguments.drop { $0.label?.text != "arguments" }
        let collections: [String] = written.map { argument in
            argument.expression.tokens(viewMode: .sourceAccurate).map { token in
                (token.leadingTrivia.isEmpty ? "" : " ") + token.text + (token.trailingTrivia.isEmpty ? "" : " ")
            }.joined()
        }
        let parameters = Array(function.signature.parameterClause.parameters)
        let values = parameters.indices.map { "_value\($0)" }
        let labelled = zip(parameters, values).map { ($0.firstName.text == "_" ? "" : $0.firstName.text + ": ") + $1 }
        let call = "\(callee)(\(labelled.joined(separator: ", ")))"
        guard collections.count == 1 else {
            return zip(values, collections).reversed().reduce(call) { body, loop in
                "for \(loop.0) in \(loop.1) { \(body) }"
            }
        }
        let element = parameters.map(\.type.trimmedDescription).joined(separator: ", ")
        return "for (\(values.joined(separator: ", "))) in Swift.Array<(\(element))>(\(collections[0])) { \(call) }"
    }

    private func hasAsyncMember(_ signature: (DeclSyntax) -> FunctionSignatureSyntax?) -> Bool {
        let siblings = function.parent?.parent?.as(MemberBlockItemListSyntax.self) ?? []
        return siblings.contains { signature($0.decl)?.effectSpecifiers?.asyncSpecifier != nil }
    }

    private static func statement(_ code: String, waits: Bool) -> String { waits ? "try _waitFor { \(code) }" : code }
}
