"""The example's API, on loopback. It keeps pledges in memory, and prints its address once it listens."""

import argparse
import json
import re
import secrets
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

DATA = Path(__file__).resolve().parent.parent / "Sources/Services/AcmeSamples/Data"
PAGE_SIZE = 3
BODY_LIMIT = 1 << 16
ACCOUNT = {"email": "user@example.com", "password": "secret"}

Object = dict[str, Any]


class RefusalError(Exception):
    def __init__(self, status: HTTPStatus) -> None:
        self.status = status


def localized(value: object, language: str) -> object:
    """Each object with the key `en` is a text by language."""
    if isinstance(value, list):
        return [localized(item, language) for item in value]
    if not isinstance(value, dict):
        return value
    if "en" in value:
        return value.get(language, value["en"])
    return {key: localized(item, language) for key, item in value.items()}


class Fund:
    """The projects, and the one user's session and pledges."""

    def __init__(self) -> None:
        catalog = json.loads((DATA / "catalog.json").read_text(encoding="utf-8"))
        self.projects: dict[int, Object] = {
            project["id"]: {**project, "rewards": [dict(reward) for reward in catalog["rewards"]]}
            for project in catalog["projects"]
        }
        self.backed: set[int] = set()
        self.token = secrets.token_urlsafe()

    def page(self, number: int) -> Object:
        projects = list(self.projects.values())
        end = number * PAGE_SIZE
        following = f"/projects?page={number + 1}" if end < len(projects) else None
        return {"projects": projects[end - PAGE_SIZE : end], "next": following}

    def project(self, project_id: str) -> Object:
        if int(project_id) not in self.projects:
            raise RefusalError(HTTPStatus.NOT_FOUND)
        return self.projects[int(project_id)]

    def log_in(self, form: Object) -> Object:
        if form != ACCOUNT:
            raise RefusalError(HTTPStatus.UNAUTHORIZED)
        return {"userID": "1", "name": "Sample User", "token": self.token}

    def pledge(self, project: Object, form: Object) -> Object:
        reward = next((reward for reward in project["rewards"] if reward["id"] == form.get("reward")), None)
        amount = form.get("amount")
        if reward is None or reward["remaining"] == 0 or not isinstance(amount, int) or amount < reward["price"]:
            raise RefusalError(HTTPStatus.UNPROCESSABLE_ENTITY)
        if reward["remaining"] is not None:
            reward["remaining"] -= 1
        project["pledged"] += amount
        project["backers"] += project["id"] not in self.backed
        self.backed.add(project["id"])
        return project


class Handler(BaseHTTPRequestHandler):
    fund = Fund()

    def respond(self) -> None:
        try:
            status, reply = HTTPStatus.OK, self.answer()
        except RefusalError as refusal:
            status, reply = refusal.status, {"message": refusal.status.phrase}
        except ValueError:
            status, reply = HTTPStatus.BAD_REQUEST, {"message": "The request can't be read."}
        body = json.dumps(reply, ensure_ascii=False).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self) -> None:
        self.respond()

    def do_POST(self) -> None:
        self.respond()

    def answer(self) -> object:
        url = urlsplit(self.path)
        route = f"{self.command} {url.path}"
        if route == "GET /screens/banner":
            # Read each time, so that an edit shows in a running app.
            return json.loads((DATA / "banner.screen.json").read_text(encoding="utf-8"))
        return localized(self.content(route, parse_qs(url.query)), self.headers.get("Accept-Language", "en")[:2])

    def content(self, route: str, query: dict[str, list[str]]) -> object:
        if route == "GET /config":
            return {"flags": {"anonymousPledges": True}}
        if route == "GET /projects":
            return self.fund.page(max(1, int(query.get("page", ["1"])[0])))
        if match := re.fullmatch(r"GET /projects/(\d+)", route):
            return self.fund.project(match[1])
        if route == "POST /sessions":
            return self.fund.log_in(self.form())
        if route == "GET /me/projects":
            self.require_login()
            return [self.fund.projects[project_id] for project_id in sorted(self.fund.backed)]
        if match := re.fullmatch(r"POST /projects/(\d+)/pledges", route):
            self.require_login()
            return self.fund.pledge(self.fund.project(match[1]), self.form())
        raise RefusalError(HTTPStatus.NOT_FOUND)

    def form(self) -> Object:
        length = int(self.headers.get("Content-Length", "0"))
        form = json.loads(self.rfile.read(length)) if 0 <= length <= BODY_LIMIT else None
        if not isinstance(form, dict):
            raise RefusalError(HTTPStatus.BAD_REQUEST)
        return form

    def require_login(self) -> None:
        if self.headers.get("Authorization") != f"Bearer {self.fund.token}":
            raise RefusalError(HTTPStatus.UNAUTHORIZED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8642, help="0 picks a free one")
    try:
        server = HTTPServer(("127.0.0.1", parser.parse_args().port), Handler)
    except (OSError, OverflowError) as error:
        parser.exit(2, f"error: can't listen: {error}\n")
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        server.server_close()


if __name__ == "__main__":
    main()
