"""Lints 5,000 files in 100 modules without manifests, beside grep searching them."""

import json
import statistics
import subprocess
import tempfile
from pathlib import Path

from figures import Figure, Ratio
from measuring import BenchmarkError, measure

BODY: str = '/// A row.\nstruct Row {\n    let count: Int\n    func title() -> String { "\\(count) backers" }\n}\n' * 40


def run(binary: Path) -> list[Figure]:
    with tempfile.TemporaryDirectory(prefix="brickbook-bench-") as folder:
        for index in range(5_000):
            module = index // 50
            path = Path(folder) / f"L{module // 20}/M{module}/File{index}.swift"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("import UIKit\n" + (f"import M{module - 20}\n" if module >= 20 else "") + BODY)
        layers = [{"name": f"L{layer}", "modules": [f"L{layer}/*"]} for layer in range(5)]
        (Path(folder) / "brickbook.json").write_text(json.dumps({"layers": layers}))
        if json.loads(subprocess.check_output([binary, "lint", "--json"], cwd=folder))["files"] != 5_000:
            raise BenchmarkError("lint did not read every file")
        own = statistics.median(measure(binary, "lint", "--project", folder).seconds for _ in range(9))
        peer = statistics.median(measure("grep", "-r", "import", folder).seconds for _ in range(9))
    return [Ratio("Lint 5,000 files", own * 1000, "ms", "grep -r import", peer * 1000, 5)]
