"""Makes the Linux toolchain compile for an Apple target, so that it enforces that target's availability.

There is no SDK. The compiler loads the toolchain's own modules, from copies whose header names the Apple target.
"""

import json
import shutil
import subprocess
from pathlib import Path

from app_modules import Module


class AppleCompiler:
    """Compiles modules for one system, each against those that it has compiled before."""

    def __init__(self, system: str, version: str, folder: Path) -> None:
        """`system` is as in a target triple: `ios` or `macos`. All that is written goes into `folder`."""
        toolchain = json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))
        self._host: str = toolchain["target"]["moduleTriple"]
        self._libraries = Path(toolchain["paths"]["runtimeResourcePath"])
        self._triple = f"arm64-apple-{system}{version}"
        self._folder = folder
        self._modules = folder / "modules"
        self._modules.mkdir(parents=True)
        self._copy_swift_modules()
        self._copy_glibc_module(toolchain["target"]["arch"])

    def errors(self, module: Module, options: list[str]) -> list[str]:
        """Compiles the module as in a debug build. Without errors, later modules can import it."""
        command: list[str | Path] = ["swiftc", "-frontend", "-emit-module", *module.sources]
        command += ["-module-name", module.name, "-o", self._modules / f"{module.name}.swiftmodule"]
        command += ["-package-name", "app", "-swift-version", "6", "-parse-as-library", "-DDEBUG", "-DSWIFT_PACKAGE"]
        command += ["-diagnostic-style", "llvm", "-suppress-warnings", *self._target_options(), *options]
        outcome = subprocess.run(command, capture_output=True, text=True)
        if outcome.returncode == 0:
            return []
        lines = [line for line in outcome.stderr.splitlines() if ": error: " in line]
        return list(dict.fromkeys(lines)) or [outcome.stderr]

    def _target_options(self) -> list[str | Path]:
        options: list[str | Path] = ["-target", self._triple, "-resource-dir", self._libraries, "-I", self._modules]
        options += ["-module-cache-path", self._folder / "cache"]
        # C headers are this machine's, and nothing here has the Objective-C runtime or Apple's overlays.
        options += ["-clang-target", self._host, "-I", self._folder / "glibc"]
        options += ["-Xcc", "-Xclang", "-Xcc", "-fbuiltin-headers-in-system-modules"]
        options += ["-disable-objc-interop", "-disable-cross-import-overlays"]
        # Macros such as @TaskLocal and #expect run on this machine.
        options += ["-plugin-path", self._libraries / "host/plugins"]
        options += ["-in-process-plugin-server-path", self._libraries / "host/libSwiftInProcPluginServer.so"]
        return options

    def _copy_swift_modules(self) -> None:
        for built in self._libraries.glob(f"linux/*.swiftmodule/{self._host}.swiftmodule"):
            self._relabel(built, built.parent.stem)
        # The toolchain has only the interface of Swift Testing.
        interface = self._libraries / f"linux/Testing.swiftmodule/{self._host}.swiftinterface"
        built = self._folder / "Testing"
        command: list[str | Path] = ["swiftc", "-frontend", "-compile-module-from-interface", interface, "-o", built]
        command += ["-module-name", "Testing", "-module-cache-path", self._folder / "cache"]
        subprocess.run(command, check=True)
        self._relabel(built, "Testing")

    def _relabel(self, built: Path, name: str) -> None:
        # The file is full of offsets, so the triple keeps its length: its version is padded with zeros.
        triple = self._triple + "." + "0" * (len(self._host) - len(self._triple) - 1)
        before, _, after = built.read_bytes().partition(self._host.encode())
        (self._modules / f"{name}.swiftmodule").write_bytes(before + triple.encode() + after)

    def _copy_glibc_module(self, architecture: str) -> None:
        """The compiler finds this Clang module by itself only when the target is Linux."""
        source = self._libraries / "linux" / architecture
        folder = self._folder / "glibc"
        folder.mkdir()
        shutil.copy(source / "SwiftGlibc.h", folder)
        module_map = (source / "glibc.modulemap").read_text()
        for header in ["assert.h", "uuid/uuid.h"]:
            module_map = module_map.replace(f'"{header}"', f'"/usr/include/{header}"')
        (folder / "module.modulemap").write_text(module_map)
