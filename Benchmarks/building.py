"""Times a project's Swift from its files to its pictures, in units of one run of the compiler."""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from catalog import serving
from chromium import system_chromium
from figures import Cost, Figure, Ratio
from measuring import BenchmarkError, measure

ROOT: Path = Path(__file__).resolve().parents[1]
RUNS: int = 7
STARTER_STORY: str = "Sources/DesignSystem/BadgeStories.swift"

VIEW: str = """import Bricks

func row{number}(_ title: String) -> Brick {{
    Brick.row(spacing: 8) {{
        Brick.label(title).font(.headline)
        Brick.label("Row {number}").font(.footnote).color(.secondaryLabel)
    }}
    .padding(16)
}}
"""
STORY: str = """
enum Row{number}Stories {{
    static func story_Plain() -> Brick {{ row{number}("Edit 0") }}
}}
"""


def run(binary: Path) -> list[Figure]:
    with tempfile.TemporaryDirectory(prefix="brickbook-bench-") as name:
        folder = Path(name)
        unit = compiler_seconds(folder)
        first, lines = first_snapshot(binary, folder / "Starter")
        idle = idle_seconds(binary, folder / "Starter") - json_twin_seconds(binary, folder / "Twin")
        edit = edit_seconds(binary, folder / "Starter", STARTER_STORY, "Badge/Unread", "count: ")
        browser = browser_seconds(binary, folder / "Starter")
        few, many = (edit_among(count, binary, folder / f"Files{count}") for count in (5, 500))

    def in_units(what: str, seconds: float, limit: float) -> Ratio:
        return Ratio(what, seconds, "s", "swiftc on one line", unit, limit)

    return [
        in_units("Swift: init to the first snapshot", first, limit=75),
        Cost("Swift: init to the first snapshot, output", lines, "lines", limit=21),
        in_units("Swift: verify with nothing changed, above a JSON project's", idle, limit=1),
        in_units("Swift: an edited story to its PNG", edit, limit=6),
        in_units("Swift: an edited story to the browser", browser, limit=9),
        Ratio("Swift: one file edited among 500", many, "s", "among 5", few, limit=2),
    ]


def run_demo(_binary: Path) -> list[Figure]:
    """In a clone of the last commit. `make demo` starts with `make build`, so its time is the sum of the two."""
    with tempfile.TemporaryDirectory(prefix="brickbook-bench-") as name:
        measure("git", "clone", "--quiet", ROOT, name)
        build = measure("make", "-C", name, "build").seconds
        demo = build + measure("make", "-C", name, "demo").seconds
    return [Ratio("make demo from a clean checkout", demo, "s", "make build", build, limit=1.3)]


def compiler_seconds(folder: Path) -> float:
    source = folder / "unit.swift"
    source.write_text("import Foundation\n")
    return statistics.median(measure("swiftc", source, "-o", folder / "unit").seconds for _ in range(RUNS))


def first_snapshot(binary: Path, project: Path) -> tuple[float, int]:
    """The seconds and the lines of output of both commands."""
    commands = [["init", "--swift", str(project)], ["snapshot", "record", "--project", str(project)]]
    start = time.perf_counter()
    output = "".join(
        subprocess.check_output([binary, *words], stderr=subprocess.STDOUT, text=True) for words in commands
    )
    seconds = time.perf_counter() - start
    if len(list(project.glob("Snapshots/Badge/*.png"))) != 7:
        raise BenchmarkError("the starter's snapshots are missing")
    return seconds, len(output.splitlines())


def idle_seconds(binary: Path, project: Path) -> float:
    return statistics.median(measure(binary, "snapshot", "verify", "--project", project).seconds for _ in range(RUNS))


def json_twin_seconds(binary: Path, project: Path) -> float:
    """A project with one label, as the starter has."""
    project.mkdir()
    (project / "brickbook.json").write_text("{}")
    (project / "Badge.stories.json").write_text(
        '{"stories": [{"name": "Unread", "brick": {"targetClass": "UILabel", "style": {"text": "3 new messages"}}}]}'
    )
    measure(binary, "snapshot", "record", "--project", project)
    return idle_seconds(binary, project)


def save_number(path: Path, after: str, number: int) -> None:
    head, _, tail = path.read_text().partition(after)
    path.write_text(f"{head}{after}{number}{tail.lstrip('0123456789')}")


def edit_seconds(binary: Path, project: Path, file: str, story: str, after: str) -> float:
    image = project / "edited.png"
    times, pictures = [], set()
    for number in range(10, 10 + RUNS):
        save_number(project / file, after, number)
        times.append(measure(binary, "render", story, "--project", project, "-o", image).seconds)
        pictures.add(image.read_bytes())
    if len(pictures) != RUNS:
        raise BenchmarkError("an edit did not reach the picture")
    return statistics.median(times)


def edit_among(count: int, binary: Path, project: Path) -> float:
    """Every file has a component, and every fifth also has its story."""
    sources = project / "Sources"
    sources.mkdir(parents=True)
    (project / "brickbook.json").write_text('{"sources": ["Sources"]}')
    for number in range(count):
        text = VIEW + (STORY if number % 5 == 0 else "")
        (sources / f"Row{number}.swift").write_text(text.format(number=number))
    measure(binary, "render", "Row0/Plain", "--project", project, "-o", project / "edited.png")
    return edit_seconds(binary, project, "Sources/Row0.swift", "Row0/Plain", "Edit ")


def browser_seconds(binary: Path, project: Path) -> float:
    times = []
    with serving(binary, project) as (url, _), sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=system_chromium()).new_page()
        page.goto(url)
        page.wait_for_selector("#picture[src]")
        for number in range(20, 20 + RUNS):
            # Uneven pauses, so that saves fall anywhere in the watcher's rhythm.
            time.sleep(0.5 + number * 37 % 100 / 1000)
            start = time.perf_counter()
            save_number(project / STARTER_STORY, "count: ", number)
            page.wait_for_function(
                "text => document.getElementById('overlay').textContent.includes(text)", arg=f"{number} new"
            )
            times.append(time.perf_counter() - start)
    return statistics.median(times)
