"""Compares a module's public API with the list of what was released."""

import re
from dataclasses import dataclass
from pathlib import Path

from symbol_graph import Declaration


@dataclass(frozen=True)
class Difference:
    """`breaks` would stop a client's code from compiling, and `additions` would not."""

    breaks: list[str]
    additions: list[str]


def lines_of(declarations: list[Declaration]) -> list[str]:
    """A baseline's lines: each once, with a type's members together."""
    return [line for _, line in sorted({(each.owner, each.line) for each in declarations})]


def promises(line: str) -> set[str]:
    """What clients can rely on in a line. A type may gain a conformance and a property a setter, but lose neither."""
    owner, _, text = line.partition(": ")
    if text.startswith("is "):
        return {f"{owner}: is {name}" for name in text.removeprefix("is ").split(", ")}
    if text.startswith("defaulted "):
        return {line, line.replace("defaulted ", "required ", 1)}
    if text.endswith("{ get set }") and not text.startswith("required "):
        return {line, line.removesuffix("{ get set }") + "{ get }"}
    return {line}


def compare(released: list[str], current: list[str]) -> Difference:
    """What changed from one baseline to the next."""
    before = {promise for line in released for promise in promises(line)}
    now = {promise for line in current for promise in promises(line)}
    breaks = [f"removed or changed: {min(lost)}" for line in released if (lost := promises(line) - now)]
    protocols = {line.partition(": ")[0] for line in released if re.search(r": (@\w+ )*protocol ", line)}
    additions: list[str] = []
    for line in current:
        if new := promises(line) - before:
            owner, _, text = line.partition(": ")
            if owner in protocols and text.startswith(("required ", "is ")):
                breaks.append(f"a new requirement without a default: {min(new)}")
            else:
                additions.append(line)
    return Difference(breaks, additions)


def check(path: Path, current: list[str]) -> list[str]:
    """An error for each way in which the module differs from the baseline at `path`."""
    difference = compare(released_in(path), current)
    return [f"{path}: error: {text}" for text in difference.breaks] + [
        f"{path}: error: not listed yet, so run 'make baseline': {line}" for line in difference.additions
    ]


def update(path: Path, current: list[str], is_forced: bool) -> list[str]:
    """Rewrites the baseline, unless that would hide a break, which is then returned as an error."""
    breaks = [] if is_forced else compare(released_in(path), current).breaks
    if not breaks:
        draft = path.with_suffix(".draft")
        draft.write_text("".join(line + "\n" for line in current), encoding="utf-8")
        draft.replace(path)
    return [f"{path}: error: {text}; restore it, or run 'make baseline FORCE=1'" for text in breaks]


def released_in(path: Path) -> list[str]:
    """No lines for a product that is new."""
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []
