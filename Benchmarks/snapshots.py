"""Records and verifies 200 cards in seven variants, beside Chromium shooting the same cards."""

import json
import shutil
import statistics
import tempfile
from pathlib import Path

from PIL import Image

import chromium
from cards import VARIANTS, WIDTH, Card, label, make_cards
from figures import Cost, Figure, Rate
from measuring import BenchmarkError, Run, measure

CARDS_PER_COMPONENT: int = 10


def run(binary: Path, card_count: int = 200) -> list[Figure]:
    cards = make_cards(card_count)
    shots = len(cards) * len(VARIANTS)
    with tempfile.TemporaryDirectory(prefix="brickbook-bench-") as name:
        folder = Path(name)
        project = folder / "project"
        write_project(cards, project)
        (folder / "label.brick.json").write_text(json.dumps(label("label", "Hello", "body", "label", lines=1)))
        render = ("render", folder / "label.brick.json", "-o", folder / "label.png")
        start_ups = {
            "`--version`": [measure(binary, "--version") for _ in range(21)],
            "`render` of one label": [measure(binary, *render) for _ in range(21)],
        }
        records = [record_afresh(binary, project) for _ in range(3)]
        verifies = [measure(binary, "snapshot", "verify", "--project", project) for _ in range(3)]
        check_shots(project / "Snapshots", shots)
        seconds, version = chromium.shoot(cards, folder / "chromium")
        check_shots(folder / "chromium", shots)

    peer = f"Chromium {version.partition('.')[0]}", shots / seconds
    return [
        Rate(f"`snapshot record`, {shots:,} shots", shots / median_seconds(records), "shots/s", *peer, target=8),
        Rate(f"`snapshot verify`, {shots:,} shots", shots / median_seconds(verifies), "shots/s", *peer, target=30),
        *(Cost(f"Start-up, {what}", median_seconds(runs) * 1000, "ms", limit=50) for what, runs in start_ups.items()),
        Cost("Peak memory, `record`", max(each.peak_megabytes for each in records), "MB", limit=300),
        Cost("Peak memory, `verify`", max(each.peak_megabytes for each in verifies), "MB", limit=300),
    ]


def write_project(cards: list[Card], project: Path) -> None:
    project.mkdir()
    (project / "brickbook.json").write_text("{}\n")
    for start in range(0, len(cards), CARDS_PER_COMPONENT):
        group = cards[start : start + CARDS_PER_COMPONENT]
        stories = [{"name": card.name, "width": WIDTH, "brick": card.brick()} for card in group]
        component = f"Cards{start:03}"
        text = json.dumps({"component": component, "stories": stories}, indent=2)
        (project / f"{component}.stories.json").write_text(text)


def record_afresh(binary: Path, project: Path) -> Run:
    if (project / "Snapshots").exists():
        shutil.rmtree(project / "Snapshots")
    return measure(binary, "snapshot", "record", "--project", project)


def check_shots(folder: Path, count: int) -> None:
    """A renderer that skipped shots, or drew them smaller, would look faster than it is."""
    paths = list(folder.rglob("*.png"))
    if len(paths) != count:
        raise BenchmarkError(f"{folder.name} holds {len(paths)} images, not {count}")
    for path in paths:
        with Image.open(path) as image:
            if image.width != WIDTH * chromium.SCALE or image.height < 80 * chromium.SCALE:
                raise BenchmarkError(f"{path.name} is {image.width}x{image.height} pixels, which is not a whole card")


def median_seconds(runs: list[Run]) -> float:
    return statistics.median(each.seconds for each in runs)
