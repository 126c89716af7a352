"""Running a Python script in a process of its own, which learns little of ours and cannot hold us up."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import IO, NamedTuple

# No warnings and no bytecode files; unbuffered output, in UTF-8; and the script's folder off the import path.
_PYTHON_OPTIONS = ("-W", "ignore", "-B", "-u", "-X", "utf8", "-P")
# What Python needs to start and to find installed packages. The rest may name the workbook or hold a password.
_PASSED_ON = ("PATH", "SYSTEMROOT", "HOME", "USERPROFILE", "APPDATA", "LD_LIBRARY_PATH", "PYTHONHOME")
_TEMPORARY_FOLDERS = ("TMPDIR", "TEMP", "TMP")
_MOST_OUTPUT = 4096


class Ending(NamedTuple):
    output: str
    """The beginning of what it printed, to either stream."""
    flooded: bool
    """Whether it was stopped for printing too much."""
    overran: bool
    """Whether it, or a process that shares its output, was still running at the time limit."""
    status: int


def run_script(script: Path, folder: Path, seconds: float) -> Ending:
    """Run a script in `folder` until it ends, floods its output or runs out of time."""
    deadline = time.monotonic() + seconds
    environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    process = subprocess.Popen(
        [sys.executable, *_PYTHON_OPTIONS, script],
        bufsize=0,
        cwd=folder,
        env=environment | dict.fromkeys(_TEMPORARY_FOLDERS, str(folder)),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    output = bytearray()
    try:
        # Only a thread can wait on a pipe with a time limit on Windows too.
        listener = Thread(target=_listen, args=(process.stdout, output), daemon=True)
        listener.start()
        listener.join(seconds)
        flooded = len(output) >= _MOST_OUTPUT
        overran = not flooded and (listener.is_alive() or not _ends_by(process, deadline))
    finally:
        _stop(process)
    return Ending(output.decode(errors="replace"), flooded, overran, process.returncode)


def _listen(pipe: IO[bytes], output: bytearray) -> None:
    """Read until everyone has let go of the pipe, or enough has come. The pipe is then closed."""
    with pipe:
        while len(output) < _MOST_OUTPUT and (chunk := pipe.read(_MOST_OUTPUT)):
            output += chunk


def _ends_by(process: subprocess.Popen[bytes], deadline: float) -> bool:
    with suppress(subprocess.TimeoutExpired):
        process.wait(max(deadline - time.monotonic(), 0))
    return process.returncode is not None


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
