"""Matches links among many routes, shows a long list, changes one label of a large screen, and decodes a document."""

import json
import subprocess
from pathlib import Path

from figures import Figure, Ratio


def run(binary: Path) -> list[Figure]:
    times: dict[str, float] = json.loads(subprocess.check_output([binary.with_name("screen-bench")]))

    def ratio(name: str, key: str, peer_name: str, peer_key: str, limit: float) -> Ratio:
        return Ratio(name, times[key] / 1e6, "ms", peer_name, times[peer_key] / 1e6, limit)

    return [
        ratio("A link among 1,000 routes", "thousandRoutes", "among 10", "tenRoutes", 2),
        ratio("First screen of 100,000 rows", "longList", "of 100", "shortList", 2),
        ratio("One label changed in 1,000 bricks", "changing", "building them", "building", 0.05),
        ratio("1 MB of JSON to bricks", "decoding", "JSONDecoder", "decodingPeer", 1),
    ]
