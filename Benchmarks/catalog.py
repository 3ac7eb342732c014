"""Starts the live catalog on 1,000 stories, edits a style under an open page, and loads it with 50 clients."""

import http.client
import json
import os
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from cards import VARIANTS, label
from chromium import system_chromium
from figures import Cost, Figure
from measuring import BenchmarkError

STORIES: int = 1000
CLIENTS: int = 50
LOAD_SECONDS: float = float(os.environ.get("CATALOG_LOAD_SECONDS", "60"))

# Resolves with the time of the frame after the first that has a decoded picture with the wanted red.
AWAIT_RED: str = """(red) => {
  const picture = document.getElementById("picture");
  window.shown = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("the page did not follow the style")), 10000);
    picture.onload = () => {
      const context = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
      context.drawImage(picture, 0, 0);
      if (context.getImageData(0, 0, 1, 1).data[0] !== red) return;
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    };
  });
}"""


def run(binary: Path) -> list[Figure]:
    with tempfile.TemporaryDirectory(prefix="brickbook-bench-") as name:
        project = Path(name)
        write_project(project)
        start = statistics.median(time_to_serve(binary, project) for _ in range(7))
        with serving(binary, project) as (url, process):
            edit = time_to_pixels(url, project)
            growth = growth_under_load(url, process)
    load = f"{CLIENTS} clients for {LOAD_SECONDS:g} s with no error"
    return [
        Cost("Catalog of 1,000 stories: start to first answer, median", start * 1000, "ms", limit=300),
        Cost("Catalog of 1,000 stories: saved style to new pixels, median", edit * 1000, "ms", limit=100),
        Cost(f"Catalog, {load}: memory growth after the first third", growth, "MB", limit=20),
    ]


def write_project(project: Path) -> None:
    (project / "brickbook.json").write_text('{"styles": ["app.json"]}\n')
    save_style(project, red=0)
    for start in range(0, STORIES, 10):
        stories = [
            {
                "name": f"Row{number}",
                "width": 390,
                "brick": {
                    "name": "row",
                    "style": "@row",
                    "layout": {"axis": "vertical", "padding": 16},
                    "on": {"tap": "open"},
                    "bricks": [
                        label("title", f"Project {number}", "headline", "label", lines=1),
                        label("detail", f"{number * 7} backers", "footnote", "secondaryLabel", lines=1),
                    ],
                },
            }
            for number in range(start, start + 10)
        ]
        (project / f"Rows{start}.stories.json").write_text(json.dumps({"stories": stories}))


def save_style(project: Path, red: int) -> None:
    (project / "app.json").write_text(json.dumps({"row": {"backgroundColor": f"#{red:02X}C0C0"}}))


@contextmanager
def serving(binary: Path, project: Path) -> Iterator[tuple[str, int]]:
    """Gives the address and the process id."""
    with subprocess.Popen([binary, "serve", "--port", "0", "--project", project], stdout=subprocess.PIPE) as process:
        try:
            url = process.stdout.readline().decode().strip() if process.stdout else ""
            if not url:
                raise BenchmarkError("the catalog did not start")
            yield url, process.pid
        finally:
            process.terminate()


def connect(url: str) -> closing[http.client.HTTPConnection]:
    return closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=30))


def time_to_serve(binary: Path, project: Path) -> float:
    start = time.perf_counter()
    with serving(binary, project) as (url, _), connect(url) as connection:
        connection.request("GET", "/api/index")
        body = connection.getresponse().read()
        seconds = time.perf_counter() - start
    if sum(len(component["stories"]) for component in json.loads(body)["components"]) != STORIES:
        raise BenchmarkError("the catalog lacks some stories")
    return seconds


def time_to_pixels(url: str, project: Path) -> float:
    times = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=system_chromium()).new_page()
        page.goto(url)
        page.wait_for_selector("#picture[src]")
        for red in range(8, 256, 8):
            # Uneven pauses, so that saves fall anywhere in the watcher's rhythm.
            time.sleep(0.15 + red % 37 / 1000)
            page.evaluate(AWAIT_RED, red)
            start = time.time()
            save_style(project, red)
            times.append(page.evaluate("window.shown") / 1000 - start)
    return float(statistics.median(times))


def growth_under_load(url: str, process: int) -> float:
    """The first third fills the caches. Returns how many megabytes the rest adds."""
    stop = threading.Event()
    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(browse, url, number, stop) for number in range(CLIENTS)]
        try:
            time.sleep(LOAD_SECONDS / 3)
            warm = resident_megabytes(process)
            time.sleep(LOAD_SECONDS * 2 / 3)
            growth = resident_megabytes(process) - warm
        finally:
            stop.set()
    for client in clients:
        if error := client.exception():
            raise BenchmarkError(f"a client of the catalog failed: {error!r}")
    return growth


def browse(url: str, client: int, stop: threading.Event) -> None:
    """Listens for events as a page does, and taps one story after another without a pause."""
    with connect(url) as events, connect(url) as connection:
        events.request("GET", f"/api/events?tab={client}")
        stream = events.getresponse()
        number = client * STORIES // CLIENTS
        while not stop.is_set():
            number = (number + 1) % STORIES
            request = {
                "tab": str(client),
                "story": f"Rows{number // 10 * 10}/Row{number}",
                "variant": VARIANTS[number % len(VARIANTS)],
                "event": {"type": "tap", "brick": "row"},
            }
            connection.request("POST", "/api/view", json.dumps(request), {"Content-Type": "application/json"})
            view = json.load(connection.getresponse())
            if stream.status != 200 or "image" not in view or view["problems"] or not view["actions"]:
                raise BenchmarkError(f"a wrong answer: {str(view)[:300]}")


def resident_megabytes(process: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) * 1024 / 1e6
