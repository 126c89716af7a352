"""The code on the tutorial's page, and what pip would make of it."""

import os
import re
import tomllib
from importlib import invalidate_caches

from tools.generate import ROOT

_PAGE = (ROOT / "docs" / "writing-a-game.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", _PAGE, re.DOTALL)


GAME, TEST, DUEL = blocks("python")
PROJECT = tomllib.loads(*blocks("toml"))["project"]


def install(site, package, entry_points, modules):
    info = site / f"{package.replace('-', '_')}-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    lines = (f"{name} = {target}\n" for name, target in entry_points.items())
    (info / "entry_points.txt").write_text("[hostkit.games]\n" + "".join(lines))
    for module, source in modules.items():
        (site / f"{module}.py").write_text(source, encoding="utf-8")
    invalidate_caches()


def install_tutorial(site):
    install(site, PROJECT["name"], PROJECT["entry-points"]["hostkit.games"], {"pot_luck": GAME})


def path_with(*folders):
    """A PYTHONPATH for a process that starts in another folder."""
    return os.pathsep.join(map(str, (ROOT, *folders)))
