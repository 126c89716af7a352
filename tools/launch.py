"""What both launchers run once they have found a Python: install this download if need be, and open the desk.

Only the standard library can be imported here, since nothing else is installed yet.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import webbrowser
from hashlib import sha256
from pathlib import Path
from typing import IO

DOWNLOAD = Path(__file__).resolve().parent.parent
# Not in Documents, which OneDrive syncs, nor in AppData, which the Microsoft Store's Python redirects.
MATCHES = Path.home() / "hostkit-matches"
PROGRAM = Path.home() / ".hostkit-program"

_INSTALLS = PROGRAM / "installs"
_ADDRESS = PROGRAM / "address"
"""Where the open desk is. The address lets a browser in, so only the host may read `PROGRAM`."""
_FINISHED = "finished"
"""The file that is written last in an install."""


def main(options: list[str]) -> int:
    """Open the desk with these options, and return its exit code."""
    try:
        MATCHES.mkdir(exist_ok=True)
        PROGRAM.mkdir(mode=0o700, exist_ok=True)
        with (PROGRAM / "lock").open("ab") as lock:
            if not _take(lock):
                return _show_open_desk(options)
            _ADDRESS.write_text("")
            install = _INSTALLS / _fingerprint()
            if not (install / _FINISHED).exists():
                _install(install)
            return _run_desk(install, options)
    except KeyboardInterrupt:
        problem = "The install was stopped. Start hostkit again to finish it."
    except subprocess.CalledProcessError:
        problem = (
            "hostkit could not be installed, for the reason above. Check that you are online and that the disk has "
            "room, and start it again. Your matches are as they were."
        )
    except OSError as error:
        problem = f"hostkit could not start ({error}). Delete the folder {PROGRAM}, which holds no matches, and retry."
    print(f"\n{problem}", file=sys.stderr)
    return 1


def _take(lock: IO[bytes]) -> bool:
    """Lock a file until it is closed, or return False if another launcher has."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _show_open_desk(options: list[str]) -> int:
    """Answer a second double-click, which is how a host who has closed the browser gets back."""
    address = _ADDRESS.read_text()
    if not address:
        print("hostkit is starting in another window. The desk will open by itself.", file=sys.stderr)
        return 1
    if not (_INSTALLS / _fingerprint() / _FINISHED).exists():
        print("Another version of hostkit is running. Close its window, and start this one again.", file=sys.stderr)
        return 1
    print(f"The desk is already open at {address}", flush=True)
    if "--no-browser" not in options:
        webbrowser.open(address)
    return 0


def _fingerprint() -> str:
    """A short text that changes when the download's code does, or the Python that an install depends on."""
    digest = sha256(ascii((sys.version, sys.base_prefix)).encode())
    for file in (DOWNLOAD / "pyproject.toml", *sorted((DOWNLOAD / "hostkit").rglob("*"))):
        if file.is_file() and file.suffix != ".pyc" and not file.name.startswith("."):
            digest.update(os.fsencode(file.relative_to(DOWNLOAD)) + file.read_bytes())
    return digest.hexdigest()[:8]


def _install(install: Path) -> None:
    """Install the download. Other installs are removed only afterwards, so they outlive an update that fails."""
    print("Installing hostkit. This needs the internet and takes a minute or two, the first time only.", flush=True)
    shutil.rmtree(install, ignore_errors=True)
    install.mkdir(parents=True, exist_ok=True)
    for command in _install_commands(install):
        subprocess.run(command, check=True)
    (install / _FINISHED).touch()
    for other in _INSTALLS.iterdir():
        if other != install and other.is_dir():
            (other / _FINISHED).unlink(missing_ok=True)
            shutil.rmtree(other, ignore_errors=True)


def _install_commands(install: Path) -> list[list[str | Path]]:
    python = _python(install)
    # `uv run` sets UV to its own path.
    if uv := os.environ.get("UV"):
        # Without --reinstall-package, uv reuses its last build of this folder until pyproject.toml changes.
        options = ["--compile-bytecode", "--reinstall-package", "hostkit"]
        return [
            [uv, "venv", "--quiet", "--no-project", "--python", sys.executable, install],
            [uv, "pip", "install", "--python", python, *options, DOWNLOAD],
        ]
    return [
        [sys.executable, "-I", "-m", "venv", install],
        [python, "-I", "-m", "pip", "install", "--disable-pip-version-check", DOWNLOAD],
    ]


def _run_desk(install: Path, options: list[str]) -> int:
    """Run the desk until it stops, and note the address that it prints."""
    print(f"Your matches are kept in {MATCHES}", flush=True)
    # The desk answers Ctrl+C, and this process waits for it. SIG_IGN would be inherited.
    signal.signal(signal.SIGINT, lambda *_: None)
    command = [str(_python(install)), "-I", "-u", "-m", "hostkit", "desk", str(MATCHES), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", errors="replace") as desk:
        for line in desk.stdout or ():
            if found := re.match(r"The desk is at (\S+)", line):
                _ADDRESS.write_text(found[1])
            print(line, end="", flush=True)
    return desk.returncode


def _python(install: Path) -> Path:
    return install / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
