"""Running a Python script in a process of its own, which learns little of ours and cannot hold us up."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

# No warnings and no bytecode files; output in UTF-8; and the script's folder off the import path.
_PYTHON_OPTIONS = ("-W", "ignore", "-B", "-X", "utf8", "-P")
# What Python needs to start and to find installed packages. The rest may name the workbook or hold a password.
_PASSED_ON = ("PATH", "SYSTEMROOT", "HOME", "USERPROFILE", "APPDATA", "LD_LIBRARY_PATH", "PYTHONHOME")
_TEMPORARY_FOLDERS = ("TMPDIR", "TEMP", "TMP")
_POLL_SECONDS = 0.05


def run_script(script: Path, folder: Path, seconds: float, steps_done: Callable[[], int]) -> int | None:
    """Run a script in `folder`, discarding its output, and return its exit status.

    It is stopped, and None is returned, if `steps_done` stays the same for `seconds`.
    """
    environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    process = subprocess.Popen(
        [sys.executable, *_PYTHON_OPTIONS, script],
        cwd=folder,
        env=environment | dict.fromkeys(_TEMPORARY_FOLDERS, str(folder)),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        steps, deadline = 0, time.monotonic() + seconds
        while time.monotonic() < deadline:
            with suppress(subprocess.TimeoutExpired):
                return process.wait(_POLL_SECONDS)
            if (done := steps_done()) > steps:
                steps, deadline = done, time.monotonic() + seconds
        return None
    finally:
        _stop(process)


def _stop(process: subprocess.Popen[bytes]) -> None:
    """End the process and those that it has started."""
    # Either fails if there is nothing left to end.
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    process.kill()
    process.wait()
