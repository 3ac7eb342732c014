"""Finds, in the package's manifest, the modules that an app or its tests can link."""

import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Module:
    name: str
    folder: Path
    dependencies: tuple[str, ...] = ()
    resources: tuple[str, ...] = ()

    @property
    def sources(self) -> list[Path]:
        return sorted(self.folder.rglob("*.swift"))


def app_modules(beside: tuple[str, ...] = ()) -> list[Module]:
    """The library products that need no C library, and all that they depend on. Dependencies come first.

    The targets named in `beside` come before them, with their own dependencies.
    """
    # A scratch folder of its own, so that a build under way doesn't hold this up.
    with tempfile.TemporaryDirectory() as scratch:
        manifest = json.loads(subprocess.check_output(["swift", "package", "--scratch-path", scratch, "dump-package"]))
    swift_modules = {
        target["name"]: Module(
            name=target["name"],
            folder=Path(target.get("path") or f"Sources/{target['name']}"),
            dependencies=tuple(details[0] for entry in target["dependencies"] for details in entry.values()),
            resources=tuple(resource["path"] for resource in target["resources"]),
        )
        for target in manifest["targets"]
        if target["type"] == "regular"
    }

    def with_dependencies(name: str) -> list[str]:
        direct = swift_modules[name].dependencies if name in swift_modules else ()
        return list(dict.fromkeys([*(found for other in direct for found in with_dependencies(other)), name]))

    names: list[str] = [name for target in beside for name in with_dependencies(target)]
    for product in manifest["products"]:
        needed = [name for target in product["targets"] for name in with_dependencies(target)]
        if all(name in swift_modules for name in needed):
            names += needed
    return [swift_modules[name] for name in dict.fromkeys(names)]
