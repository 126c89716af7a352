"""The launchers, with stand-ins for uv and Python. `.ci/wine` runs the one for Windows."""

import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager

import pytest

from tools.generate import ROOT

UNIX, WINDOWS = "start-mac-linux.command", "start-windows.bat"

# Installing makes a "Python" that prints its arguments. ~/trouble is run during an install, and ~/hosting by the desk.
INSTALL = r"""
install() { echo install >>"$HOME/installs"; [ ! -f "$HOME/trouble" ] || . "$HOME/trouble"; }
"""
MAKE_VENV = r"""
for folder; do :; done
mkdir "$folder/bin"; cp "$HOME/installed-python" "$folder/bin/python"
"""
INSTALLED_PYTHON = f"""{INSTALL}
if [ "$3" = pip ]; then install; exit; fi
printf '[%s]' "$@"
[ ! -f "$HOME/hosting" ] || . "$HOME/hosting"
"""
UV = f"""{INSTALL}
case $1 in
    run) shift 5; UV=$0 exec "{sys.executable}" "$@" ;;
    venv) {MAKE_VENV} ;;
    pip) install ;;
esac
"""
PYTHON = f"""
case $2 in
    -c) ;;
    -m) {MAKE_VENV} ;;
    *) shift; exec "{sys.executable}" -c "import runpy, sys; sys.executable = '$0'; del sys.argv[0]
runpy.run_path(sys.argv[0], run_name='__main__')" "$@" ;;
esac
"""
OLD_PYTHON = "exit 1"
PYTHON_WITHOUT_VENV = "case $3 in *venv*) exit 1 ;; esac"


class Computer:
    """A home folder with a download in it, and a PATH that has neither uv nor Python."""

    def __init__(self, home):
        self.home = home
        self.download = home / "Téléchargements" / "hostkit (1)"
        for folder in (self.download / "tools", self.download / "hostkit", home / "bin"):
            folder.mkdir(parents=True)
        for name in (UNIX, "tools/launch.py", "pyproject.toml"):
            shutil.copy(ROOT / name, self.download / name)
        for name in ("cp", "dirname", "mkdir"):
            (home / "bin" / name).symlink_to(shutil.which(name))
        self.add("installed-python", INSTALLED_PYTHON)
        self._surroundings = {"env": {"HOME": str(home), "PATH": str(home / "bin")}, "cwd": "/", "encoding": "utf-8"}

    def add(self, name, script):
        (self.home / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.home / name).chmod(0o755)

    def start(self, *options):
        command = [self.download / UNIX, *options]
        return subprocess.run(command, input="", capture_output=True, **self._surroundings)

    @contextmanager
    def held_in(self, stage):
        """A launcher that waits in `trouble` or `hosting`."""
        self.add(stage, r"printf '\nThe desk is at ADDRESS\n'; read -r _; true")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([self.download / UNIX], **pipes, **self._surroundings) as launcher:
            assert "The desk is at ADDRESS\n" in launcher.stdout
            (self.home / stage).unlink()
            yield
            launcher.communicate()

    def update(self):
        (self.download / "hostkit" / "api.py").write_text("new")

    def install_count(self):
        return len((self.home / "installs").read_text().split())


@pytest.fixture
def bare(tmp_path):
    if sys.platform == "win32":
        pytest.skip("The stand-ins are shell scripts")
    return Computer(tmp_path / "Zoë Li")


@pytest.fixture(params=[("uv", UV), ("python3", PYTHON)], ids=["uv", "python"])
def computer(bare, request):
    name, script = request.param
    bare.add(f"bin/{name}", script)
    return bare


def test_it_installs_once_and_opens_the_desk_on_a_folder_outside_the_download(computer):
    first, second = computer.start(), computer.start("--no-browser", "--port", "8123")
    matches = computer.home / "hostkit-matches"
    assert "Installing" in first.stdout and first.stdout.endswith(f"[hostkit][desk][{matches}]")
    assert second.stdout.endswith(f"[desk][{matches}][--no-browser][--port][8123]")
    assert (second.returncode, computer.install_count(), matches.is_dir()) == (0, 1, True)


def test_an_update_replaces_the_install_and_leaves_the_matches(computer):
    computer.start()
    (computer.home / "hostkit-matches" / "match.xlsx").write_text("mine")
    computer.update()
    assert "[desk]" in computer.start().stdout
    assert (computer.install_count(), len(list(computer.home.glob(".hostkit-program/installs/*")))) == (2, 1)
    assert (computer.home / "hostkit-matches" / "match.xlsx").read_text() == "mine"


def test_the_old_download_still_starts_after_an_update_has_failed(computer):
    computer.start()
    computer.add("trouble", "exit 1")
    computer.update()
    assert computer.start().returncode == 1
    (computer.download / "hostkit" / "api.py").unlink()
    assert "[desk]" in computer.start().stdout


def test_a_second_start_leads_to_the_open_desk_unless_it_is_an_update(computer):
    with computer.held_in("hosting"):
        again = computer.start("--no-browser")
        computer.update()
        updated = computer.start("--no-browser")
    assert (again.returncode, again.stdout) == (0, "The desk is already open at ADDRESS\n")
    assert (updated.returncode, "Close its window" in updated.stderr, computer.install_count()) == (1, True, 1)
    assert (computer.home / ".hostkit-program").stat().st_mode & 0o077 == 0


def test_a_second_start_leaves_an_install_alone(computer):
    with computer.held_in("trouble"):
        assert "starting in another window" in computer.start().stderr
    assert "[desk]" in computer.start().stdout
    assert computer.install_count() == 1


@pytest.mark.parametrize(
    ("trouble", "words"), [("exit 1", "Check that you are online"), ("kill -KILL $PPID", "")], ids=["failed", "killed"]
)
def test_an_unfinished_install_is_done_again(computer, trouble, words):
    computer.add("trouble", trouble)
    run = computer.start()
    assert (run.returncode, words in run.stderr, "[desk]" in run.stdout) == (1, True, False)
    (computer.home / "trouble").unlink()
    assert "[desk]" in computer.start().stdout
    assert computer.install_count() == 2


@pytest.mark.parametrize(
    "unfit", [("python3", OLD_PYTHON), ("python3", PYTHON_WITHOUT_VENV), ("uv", "exit 2")], ids=["old", "no venv", "uv"]
)
def test_an_unfit_program_is_passed_over(bare, unfit):
    name, script = unfit
    bare.add(f"bin/{name}", script)
    bare.add("bin/python3.12", PYTHON)
    assert "[desk]" in bare.start().stdout


@pytest.mark.parametrize(
    ("programs", "words"),
    [({}, "python.org"), ({"python3": OLD_PYTHON}, "3.11 or newer"), ({"python": PYTHON_WITHOUT_VENV}, "python3-venv")],
    ids=["none", "old", "no venv"],
)
def test_it_says_what_to_get(bare, programs, words):
    for name, script in programs.items():
        bare.add(f"bin/{name}", script)
    run = bare.start()
    assert (run.returncode, words in run.stderr) == (1, True)


def test_a_launcher_on_its_own_says_to_unpack_the_zip(bare):
    shutil.rmtree(bare.download / "tools")
    assert "Unpack the whole zip" in bare.start().stderr


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="Only a clone can make the zip")
def test_the_zip_has_each_systems_line_endings_and_the_executable_bit(tmp_path):
    subprocess.run(["git", "archive", "-o", tmp_path / "hostkit.zip", "HEAD", UNIX, WINDOWS], cwd=ROOT, check=True)
    with zipfile.ZipFile(tmp_path / "hostkit.zip") as archive:
        assert archive.getinfo(UNIX).external_attr >> 16 & 0o100
        assert b"\r" not in archive.read(UNIX)
        assert archive.read(WINDOWS).count(b"\r\n") == archive.read(WINDOWS).count(b"\n") > 0


# hostkit is not on a public index, where a stranger could publish a package of that name.
_NAME = r"""["']?hostkit(?![\w/\\-]|\.\w| @)"""
FETCH_BY_NAME = re.compile(
    rf"\b(?:(?:pip[3x]?|uv tool|conda) (?:install|run|download|upgrade)|uvx|(?:uv|poetry) add)(?: +-\S+)* +{_NAME}"
    rf"""|\b(?:dependencies|requires) *= *\[(?:\s*"[^"]*",)*\s*{_NAME}"""
)


@pytest.mark.parametrize(
    ("text", "fetches"),
    [
        ("`pip install hostkit`", True),
        ('pip install -U "hostkit[test]"', True),
        ("Run uvx hostkit.", True),
        ('dependencies = [\n    "rich[jupyter]",\n    "hostkit>=0.1",\n]', True),
        ("pip install ./hostkit", False),
        ("uv tool install hostkit-main/", False),
    ],
)
def test_fetching_by_name_is_recognised(text, fetches):
    assert bool(FETCH_BY_NAME.search(text)) == fetches


def test_nothing_says_to_fetch_hostkit_by_name():
    folders = (ROOT / name for name in (".ci", "docs", "examples", "hostkit", "tools"))
    files = [*ROOT.iterdir(), *(file for folder in folders for file in folder.rglob("*"))]
    assert [file for file in files if file.is_file() and FETCH_BY_NAME.search(file.read_text("latin-1"))] == []
