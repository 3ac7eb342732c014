"""A live catalog on a copy of SampleProject, and pages that show it."""

import base64
import http.client
import io
import json
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from PIL import Image
from playwright.sync_api import Browser, Locator, Page, expect

HERE: Path = Path(__file__).parent
SAMPLE_CATALOG: Path = HERE.parent.parent / ".build/debug/sample-catalog"


@dataclass(frozen=True)
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes


@dataclass(frozen=True)
class Catalog:
    project: Path
    # As it was printed.
    url: str

    @property
    def port(self) -> int:
        return urlsplit(self.url).port or 0

    def request(self, method: str, path: str, body: object = None, **headers: str) -> Reply:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
            reply = connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read())

    def post(self, route: str, body: object, **headers: str) -> Reply:
        return self.request("POST", f"/api/{route}", json.dumps(body), Content_Type="application/json", **headers)

    def edit(self, path: str, old: str, new: str) -> None:
        text = (self.project / path).read_text()
        assert old in text
        (self.project / path).write_text(text.replace(old, new))


@contextmanager
def serve(project: Path, *flags: str, program: Path = SAMPLE_CATALOG, **environment: str) -> Iterator[Catalog]:
    command = [program, "serve", "--port", "0", *flags]
    assert SAMPLE_CATALOG.is_file(), "run `swift build --product sample-catalog`"
    with subprocess.Popen(
        command, cwd=project, stdout=subprocess.PIPE, text=True, env=os.environ | environment
    ) as process:
        try:
            yield Catalog(project, process.stdout.readline().strip())
            assert process.poll() is None, "the server has ended"
        finally:
            process.terminate()


@pytest.fixture
def sample(tmp_path: Path) -> Path:
    return shutil.copytree(HERE / "SampleProject", tmp_path / "project")


@pytest.fixture
def catalog(sample: Path) -> Iterator[Catalog]:
    with serve(sample) as served:
        yield served


Visit = Callable[..., Page]


@contextmanager
def visiting(browser: Browser, catalog: Catalog, allowed_error: str | None = None) -> Iterator[Visit]:
    """Opens stories, each in a new tab. A console error, or a request to another server, fails the test."""
    origin, faults = f"http://127.0.0.1:{catalog.port}/", []
    context = browser.new_context(viewport={"width": 1280, "height": 900})
    context.set_default_timeout(10_000)
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("request", lambda request: request.url.startswith((origin, "data:")) or faults.append(request.url))

    def visit(story: str, **settings: str) -> Page:
        page = context.new_page()
        page.goto(f"{origin}?{urlencode({'story': story, **settings})}")
        page.wait_for_selector("#picture[src]", state="attached")
        return page

    with closing(context):
        yield visit
    assert [fault for fault in faults if not (allowed_error and allowed_error in fault)] == []


@pytest.fixture
def visit(browser: Browser, catalog: Catalog) -> Iterator[Visit]:
    with visiting(browser, catalog) as function:
        yield function


def story(page: Page) -> Locator:
    """The elements over the picture."""
    return page.locator("#overlay")


def panel(page: Page, name: str) -> Locator:
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel", name=name)


def picture(page: Page) -> Image.Image:
    url = page.locator("#picture").get_attribute("src")
    return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGBA")


def background(page: Page) -> str:
    """The colour at the middle of the picture's top edge."""
    image = picture(page)
    return "#{:02X}{:02X}{:02X}".format(*image.getpixel((image.width // 2, 6)))


@contextmanager
def new_picture(page: Page) -> Iterator[None]:
    """Waits at the end for the picture to change."""
    before = page.locator("#picture").get_attribute("src")
    yield
    page.wait_for_function("before => document.getElementById('picture').src !== before", arg=before)


def drag(page: Page, x: float, y: float, right: float = 0, down: float = 0) -> None:
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + right, y + down, steps=3)
    page.mouse.up()


expect.set_options(timeout=10_000)
