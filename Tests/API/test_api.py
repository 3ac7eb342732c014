"""Holds the API checks to small modules that the real compiler builds."""

import subprocess
from pathlib import Path

import pytest

import api
import api_baseline
import symbol_graph
from symbol_graph import Declaration

RELEASED: str = """
/// A thing.
public struct Card: Equatable {
    /// Its text.
    public var title: String
    /// Its number.
    public let number: Int
    /// Makes it larger.
    public func scaled(by factor: Double = 2) -> Card { self }
}
/// A kind.
public enum Suit {
    /// One.
    case red
    /// Another.
    case black
}
/// A place.
public protocol Deck {
    /// Gives one.
    func draw() -> Card
    /// Mixes them.
    func shuffle()
    // more requirements
}
extension Deck {
    /// Does nothing.
    public func shuffle() {}
    // more defaults
}
/// A base.
open class Dealer {}
"""


def declarations(source: str, folder: Path) -> list[Declaration]:
    modules = folder / "Modules"
    modules.mkdir(parents=True)
    (folder / "Kit.swift").write_text(source)
    command = ["swiftc", "-emit-module", "-module-name", "Kit", "-o", str(modules / "Kit.swiftmodule")]
    subprocess.run([*command, str(folder / "Kit.swift")], check=True)
    symbol_graph.extract("Kit", modules, folder / "graphs", [])
    built = symbol_graph.read(folder / "graphs", set())
    return built + symbol_graph.unbuilt(folder, built)


def lines(changes: dict[str, str], folder: Path) -> list[str]:
    source = RELEASED
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    return api_baseline.lines_of(declarations(source, folder / "changed"))


@pytest.fixture(scope="module")
def released(tmp_path_factory: pytest.TempPathFactory) -> list[str]:
    return lines({}, tmp_path_factory.mktemp("released"))


@pytest.fixture
def baseline(released: list[str], tmp_path: Path) -> Path:
    assert api_baseline.update(tmp_path / "Kit.txt", released, is_forced=False) == []
    return tmp_path / "Kit.txt"


def test_each_break_is_named_and_is_not_recorded_unless_forced(baseline: Path, tmp_path: Path) -> None:
    changes = {
        "Card: Equatable": "Card",
        "public var title": "public let title",
        "by factor: Double": "by factor: Float",
        "case black": "case dark",
        "// more requirements": "func cut()",
        "public func shuffle() {}": "",
        "open class": "public class",
    }
    current, before = lines(changes, tmp_path), baseline.read_text()
    errors = [error.partition("error: ")[2] for error in api_baseline.check(baseline, current)]
    assert sorted(error for error in errors if "make baseline" not in error) == [
        "a new requirement without a default: Deck: required func cut()",
        "removed or changed: Card: func scaled(by: Double = 2) -> Card",
        "removed or changed: Card: is Equatable",
        "removed or changed: Card: var title: String { get set }",
        "removed or changed: Dealer: open class Dealer",
        "removed or changed: Deck: defaulted func shuffle()",
        "removed or changed: Deck: func shuffle()",
        "removed or changed: Suit: case black",
    ]
    assert len(api_baseline.update(baseline, current, is_forced=False)) == 8
    assert baseline.read_text() == before
    assert api_baseline.update(baseline, current, is_forced=True) == []
    assert api_baseline.check(baseline, current) == []


def test_an_addition_only_asks_for_a_new_baseline(baseline: Path, tmp_path: Path) -> None:
    changes = {
        "Card: Equatable": "Card: Hashable",
        "public let number": "public var number",
        "// more requirements": "func cut()",
        "// more defaults": "public func cut() {}\npublic func draw() -> Card { fatalError() }",
        "open class Dealer {}": "open class Dealer {}\npublic protocol Table {\nfunc clear() }",
    }
    current = lines(changes, tmp_path)
    errors = api_baseline.check(baseline, current)
    assert errors
    assert all("run 'make baseline'" in error for error in errors)
    assert api_baseline.update(baseline, current, is_forced=False) == []
    assert api_baseline.check(baseline, current) == []


def test_what_callers_cannot_see_is_no_change(baseline: Path, tmp_path: Path) -> None:
    changes = {"by factor": "by amount", "public let number: Int": "public var number: Int { 1 }", "A thing": "A card"}
    assert api_baseline.check(baseline, lines(changes, tmp_path)) == []


def test_missing_comments_any_and_taken_names_are_faults(tmp_path: Path) -> None:
    source = RELEASED.replace("    /// Another.\n", "").replace("    /// Gives one.\n", "")
    source += "/// Clashes.\npublic struct Label {}\n/// Too.\npublic struct UIThing {}\n"
    source += "/// Loose.\npublic func log(_ value: Any) {}\n"
    source += "#if canImport(NoSuchKit)\npublic func hidden() {}\n#endif\n"
    found = [fault for each in declarations(source, tmp_path) for fault in api.faults(each, {"Label"})]
    clash = "has the name of a module, or of a type of SwiftUI, UIKit or Foundation"
    assert sorted(fault.partition("error: ")[2] for fault in found) == [
        "'(Apple's SDK) Kit: func hidden()' has no doc comment",
        "'(global): func log(_: Any)' has 'Any' in it",
        "'Deck: required func draw() -> Card' has no doc comment",
        f"'Label: struct Label' {clash}",
        "'Suit: case black' has no doc comment",
        f"'UIThing: struct UIThing' {clash}",
    ]
