"""Gives the commands input that is past each limit, on a 512 KB stack, and measures the refusal."""

import json
import struct
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from figures import Cost, Figure
from measuring import measure

# A name, the command's words, its files in pieces, and what the message must say.
Case = tuple[str, str, dict[str, Iterable[bytes]], str]


def as_json(value: object) -> list[bytes]:
    return [json.dumps(value).encode()]


def repeated(start: bytes, item: bytes, thousands: int, end: bytes) -> Iterator[bytes]:
    """In pieces, as this script's own memory counts towards every reading."""
    yield start
    yield from (item * 1000 for _ in range(thousands))
    yield end


def png_claiming(side: int) -> list[bytes]:
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0), b"IDAT" + zlib.compress(b"\0"), b"IEND"]
    framed = [struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks]
    return [b"\x89PNG\r\n\x1a\n", *framed]


def cases() -> list[Case]:
    layout, render, resolve = "layout a.json", "render a.json -o out.png", "styles resolve a.json"
    deep, many, large = "limit of 256", "limit of 100,000 bricks", "limit of 100 megapixels"
    values, dense = "limit of 1,000,000 values", "limit of 3,000,000 values"
    doubling: dict[str, Iterable[bytes]] = {
        f"b{level}.brick.json": as_json({"bricks": [{"use": f"b{level + 1}"}] * 2 if level < 40 else []})
        for level in range(41)
    }
    repeats = {"bricks": [{"each": "rows", "bricks": [{"each": "rows", "bricks": [{"each": "rows"}]}]}]}
    chain = {f"a{index}": f"@a{index + 1}" for index in range(10_000)} | {"a10000": "end"}
    bomb = {f"a{level}": {key: f"@a{level + 1}" for key in "abcdefghij"} for level in range(12)}
    picture = as_json({"targetClass": "image", "style": {"image": "big"}})
    translucent = b'{"style": {"alpha": 0.9}, "layout": {"axis": "vertical"}, "bricks": ['
    layers = [translucent * 250, b'{"width": 1000, "height": 1000}', b"]}" * 250]
    return [
        ("a file of 65 MiB", layout, {"a.json": repeated(b"{", b" " * 1024, 67, b"}")}, "limit of 64 MiB"),
        ("JSON 1,000,000 deep", layout, {"a.json": repeated(b"", b"[", 1000, b"")}, deep),
        ("bricks 1,000 deep", layout, {"a.json": [b'{"bricks": [' * 1000, b"]}" * 1000]}, deep),
        (
            "a brick that uses itself",
            "layout a.brick.json",
            {"brickbook.json": [b"{}"], "a.brick.json": as_json({"bricks": [{"use": "a"}]})},
            deep,
        ),
        ("references 10,000 deep", resolve, {"a.json": as_json(chain)}, deep),
        ("101,000 bricks", layout, {"a.json": repeated(b'{"bricks": [', b'{"width": 1},', 101, b"]}")}, many),
        ("60 MB of bricks", layout, {"a.json": repeated(b'{"bricks": [', b"{},", 20_000, b"]}")}, dense),
        ("2,999,000 bricks", layout, {"a.json": repeated(b'{"bricks": [', b"{},", 2999, b"]}")}, many),
        ("2^40 bricks by use", "layout b0.brick.json", {"brickbook.json": [b"{}"], **doubling}, many),
        (
            "10^9 bricks by each",
            layout + " --data rows.json",
            {"a.json": as_json(repeats), "rows.json": as_json({"rows": list(range(1000))})},
            many,
        ),
        ("10^12 style values by reference", resolve, {"a.json": as_json(bomb | {"a12": {"a": 1}})}, values),
        ("1,001,000 style values", resolve, {"a.json": repeated(b'{"a": [', b"1,", 1001, b"]}")}, values),
        ("2,999,000 style values", resolve, {"a.json": repeated(b'{"a": [', b"1,", 2999, b"]}")}, values),
        ("reading 900 megapixels", render, {"a.json": picture, "big.png": png_claiming(30_000)}, large),
        ("drawing 900 megapixels", render, {"a.json": as_json({"width": 10_000, "height": 10_000})}, large),
        ("250 translucent layers", render, {"a.json": layers}, "limit of 200 megapixels"),
    ]


def run(binary: Path) -> list[Figure]:
    figures: list[Figure] = []
    for name, words, files, message in cases():
        with tempfile.TemporaryDirectory(prefix="brickbook-bench-") as folder:
            for file_name, pieces in files.items():
                with (Path(folder) / file_name).open("wb") as file:
                    file.writelines(pieces)
            script = f'cd "$1" && ulimit -s 512 && exec "$0" {words}'
            runs = [measure("sh", "-c", script, binary, folder, refusal=message) for _ in range(3)]
        figures.append(Cost(f"Refuse {name}", sorted(run.seconds for run in runs)[1] * 1000, "ms", 2000))
        figures.append(Cost(f"Refuse {name}: memory", max(run.peak_megabytes for run in runs), "MB", 500))
    return figures
