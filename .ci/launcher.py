"""Start a download's launcher as a new host would, then again while the desk is open, and then again offline.

The arguments are the launcher and a folder to use as the home folder.
"""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from desk import load_page

launcher, home = Path(sys.argv[1]), Path(sys.argv[2])
ONLINE = os.environ | {"HOME": str(home), "USERPROFILE": str(home)}
OFFLINE = ONLINE | {"PIP_NO_INDEX": "1", "UV_OFFLINE": "1"}
COMMAND = [*(["cmd", "/c", "call"] if sys.platform == "win32" else []), launcher, "--no-browser"]
STREAMS = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True, "errors": "replace"}


def closer(process: subprocess.Popen[str]) -> Callable[[], object]:
    """A function that ends a new process and all that it goes on to start."""
    if sys.platform != "win32":
        return lambda: os.killpg(process.pid, signal.SIGHUP)
    # Wine 8's taskkill cannot end a tree.
    kernel = ctypes.windll.kernel32
    job = kernel.CreateJobObjectW(None, None)
    assert kernel.AssignProcessToJobObject(job, process._handle)
    return lambda: kernel.TerminateJobObject(job, 1)


@contextmanager
def window(environment: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Give the desk's address and all that was printed before it. Afterwards, do as closing the window does."""
    with subprocess.Popen(COMMAND, env=environment, start_new_session=True, **STREAMS) as process:
        close, printed = closer(process), ""
        while not (line := process.stdout.readline()).startswith("The desk is at"):
            assert line, f"The desk did not open.\n{printed}"
            printed += line
        try:
            yield line.split()[-1], printed
        finally:
            close()
            process.communicate()


with window(ONLINE) as (address, printed):
    assert "Installing hostkit" in printed, printed
    load_page(address)
    assert address in subprocess.run(COMMAND, env=OFFLINE, check=True, **STREAMS).stdout
with window(OFFLINE) as (address, printed):
    assert "Installing" not in printed, printed
    load_page(address)
assert (home / "hostkit-matches").is_dir()
