"""What both launchers run once they have found a Python: install this download if need be, and open the desk.

Only the standard library can be imported here, since nothing else is installed yet.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from hashlib import sha256
from pathlib import Path

DOWNLOAD = Path(__file__).resolve().parent.parent
# Not in Documents, which OneDrive syncs, nor in AppData, which the Microsoft Store's Python redirects.
MATCHES = Path.home() / "hostkit-matches"
INSTALLS = Path.home() / ".hostkit-installs"

_FINISHED = "finished"
"""The file that is written last in an install. The folder's own date is that of its last start."""
_UNUSED_SECONDS = 30 * 24 * 60 * 60


def main(options: list[str]) -> int:
    """Open the desk with these options, and return its exit code."""
    try:
        MATCHES.mkdir(exist_ok=True)
        version = _fingerprint()
        install = next((file.parent for file in INSTALLS.glob(f"{version}-*/{_FINISHED}")), None) or _install(version)
        install.touch()
        print(f"Your matches are kept in {MATCHES}", flush=True)
        # The desk answers Ctrl+C, and this process waits for it. SIG_IGN would be inherited.
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call([_python(install), "-I", "-m", "hostkit", "desk", MATCHES, *options])
    except KeyboardInterrupt:
        problem = "The install was stopped. Start hostkit again to finish it."
    except subprocess.CalledProcessError:
        problem = (
            "hostkit could not be installed, for the reason above. Check that you are online and that the disk has "
            "room, and start it again. Your matches are as they were."
        )
    except OSError as error:
        problem = f"hostkit could not start ({error}). Delete the folder {INSTALLS}, which holds no matches, and retry."
    print(f"\n{problem}", file=sys.stderr)
    return 1


def _fingerprint() -> str:
    """A short text that changes when the download's code does, or the Python that an install depends on."""
    digest = sha256(ascii((sys.version, sys.base_prefix)).encode())
    for file in (DOWNLOAD / "pyproject.toml", *sorted((DOWNLOAD / "hostkit").rglob("*"))):
        if file.is_file() and file.suffix != ".pyc" and not file.name.startswith("."):
            digest.update(os.fsencode(file.relative_to(DOWNLOAD)) + file.read_bytes())
    return digest.hexdigest()[:8]


def _install(version: str) -> Path:
    """Install into a new folder, which neither a running desk nor a second double-click can be using."""
    print("Installing hostkit. This needs the internet and takes a minute or two, the first time only.", flush=True)
    INSTALLS.mkdir(exist_ok=True)
    install = Path(tempfile.mkdtemp(prefix=f"{version}-", dir=INSTALLS))
    try:
        for command in _install_commands(install):
            subprocess.run(command, check=True)
    except BaseException:
        shutil.rmtree(install, ignore_errors=True)
        raise
    (install / _FINISHED).touch()
    _remove_unused_installs()
    return install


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


def _remove_unused_installs() -> None:
    for install in INSTALLS.iterdir():
        if install.is_dir() and time.time() - install.stat().st_mtime > _UNUSED_SECONDS:
            (install / _FINISHED).unlink(missing_ok=True)
            shutil.rmtree(install, ignore_errors=True)


def _python(install: Path) -> Path:
    return install / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
