"""Times a program from its start to its exit, and reads its peak memory."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


class BenchmarkError(Exception):
    """The work that was timed failed or was incomplete, so its time means nothing."""


@dataclass(frozen=True)
class Run:
    seconds: float
    # Linux counts the memory of this script before `exec`, so no reading is lower than that.
    peak_megabytes: float


def core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def measure(*command: str | Path, refusal: str | None = None) -> Run:
    """With `refusal`, the program has to exit with 2 and say those words."""
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read(4000).decode(errors="replace")
        if process.returncode != (0 if refusal is None else 2) or (refusal or "") not in text:
            raise BenchmarkError(f"'{' '.join(map(str, command))}' exited with {process.returncode}:\n{text}")
    return Run(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)
