"""Records and verifies 1,000 and 10,000 stories in seven variants."""

import json
import os
import tempfile
from pathlib import Path

from cards import label
from figures import Cost, Figure, Ratio
from measuring import BenchmarkError, Run, measure


def run(binary: Path) -> list[Figure]:
    small, large = record_and_verify(binary, 1_000), record_and_verify(binary, 10_000)
    figures: list[Figure] = []
    for command in ("record", "verify"):
        name = f"`{command}` of 10,000 stories"
        figures.append(Ratio(name, large[command].seconds, "s", "1,000 stories", small[command].seconds, 12))
        figures.append(Cost(f"Peak memory, {name}", large[command].peak_megabytes, "MB", limit=500))
    return figures


def record_and_verify(binary: Path, count: int) -> dict[str, Run]:
    with tempfile.TemporaryDirectory(prefix="brickbook-bench-") as name:
        project = Path(name)
        write_project(project, count)
        record = measure(binary, "snapshot", "record", "--project", project)
        # Or else `verify` competes with the kernel, which is still writing the files.
        os.sync()
        verifies = [measure(binary, "snapshot", "verify", "--project", project) for _ in range(3)]
        if sum(1 for _ in project.rglob("*.png")) != 7 * count:
            raise BenchmarkError("some snapshots are missing")
        return {"record": record, "verify": sorted(verifies, key=lambda each: each.seconds)[1]}


def write_project(project: Path, count: int) -> None:
    """Each story is a row of two labels."""
    (project / "brickbook.json").write_text("{}\n")
    for start in range(0, count, 20):
        stories = [
            {
                "name": f"Row{number}",
                "width": 240,
                "brick": {
                    "layout": {"axis": "vertical", "padding": 8},
                    "bricks": [
                        label("title", f"Project {number}", "headline", "label", lines=1),
                        label("detail", f"{number * 7} backers", "footnote", "secondaryLabel", lines=1),
                    ],
                },
            }
            for number in range(start, start + 20)
        ]
        (project / f"Rows{start}.stories.json").write_text(json.dumps({"stories": stories}))
