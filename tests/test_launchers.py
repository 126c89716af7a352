"""The launchers, with stand-ins for uv and Python. `.ci/wine` runs the one for Windows."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from tools.generate import ROOT

UNIX, WINDOWS = "start-mac-linux.command", "start-windows.bat"

# Installing makes a "Python" that prints its arguments. The file ~/trouble holds a command to run in the middle.
INSTALL = r"""
install() { echo install >>"$HOME/installs"; [ ! -f "$HOME/trouble" ] || . "$HOME/trouble"; }
"""
MAKE_VENV = r"""
for folder; do :; done
mkdir "$folder/bin"; cp "$HOME/installed-python" "$folder/bin/python"
"""
INSTALLED_PYTHON = INSTALL + r"""if [ "$3" = pip ]; then install; else printf '[%s]' "$@"; fi"""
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

    def add(self, name, script):
        (self.home / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.home / name).chmod(0o755)

    def start(self, *options):
        environment = {"HOME": str(self.home), "PATH": str(self.home / "bin")}
        command = [self.download / UNIX, *options]
        return subprocess.run(command, env=environment, cwd="/", input="", capture_output=True, encoding="utf-8")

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


def test_an_update_is_installed_and_an_install_that_is_long_unused_is_removed(computer):
    computer.start()
    (unused,) = (computer.home / ".hostkit-installs").iterdir()
    os.utime(unused, (0, 0))
    for code in ("one", "two"):
        (computer.download / "hostkit" / "api.py").write_text(code)
        assert "[desk]" in computer.start().stdout
    assert (computer.install_count(), unused.exists(), len(list(unused.parent.iterdir()))) == (3, False, 2)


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


@pytest.mark.parametrize("unfit", [OLD_PYTHON, PYTHON_WITHOUT_VENV], ids=["old", "no venv"])
def test_an_unfit_python_is_passed_over(bare, unfit):
    bare.add("bin/python3", unfit)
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
