"""What a run costs, beside loading and saving the same workbook with openpyxl.

Run `python -m benchmarks.speed [GAME ...]` on Linux or macOS. Each game's example is resolved up to some round.
The command and the baseline then take turns on fresh copies, each in a new process.
"""

import compileall
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import hostkit
from hostkit.examples import new_example

PAIRS = 11
BASELINE = "import openpyxl, sys; openpyxl.load_workbook(sys.argv[1]).save(sys.argv[1])"


def measure(original: Path, *arguments: str) -> tuple[float, float]:
    """Seconds and peak megabytes of Python with these arguments, followed by a copy of the workbook."""
    copy = shutil.copyfile(original, original.with_name("copy.xlsx"))
    began = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments, str(copy)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    return time.perf_counter() - began, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def compare(label: str, book: Path, command: str) -> None:
    pairs = [(measure(book, "-m", "hostkit", command), measure(book, "-c", BASELINE)) for _ in range(PAIRS)]
    ours, baseline = (median(seconds for seconds, _ in side) for side in zip(*pairs, strict=True))
    ratio = median(run[0] / base[0] for run, base in pairs)
    peak = max(run[1] for run, _ in pairs)
    print(f"| {label} | {ours:.2f} s | {baseline:.2f} s | {ratio:.2f} | {peak:.0f} MB |", flush=True)


def main(games: list[str]) -> None:
    # pip compiles what it installs, but not a checkout.
    compileall.compile_dir(Path(hostkit.__file__).parent, quiet=1)
    print("| Run | hostkit | openpyxl | Ratio | Peak memory |\n|---|---|---|---|---|")
    for game in games or hostkit.list_games():
        with TemporaryDirectory() as folder:
            book = Path(folder, "match.xlsx")
            new_example(game, book)
            match = hostkit.open(book)
            rounds = match.resolve(through="end", dry_run=True).closed
            match.start()
            compare(f"{game}, first `resolve`", book, "resolve")
            match.resolve(through=rounds[-2])
            compare(f"{game}, last `resolve`", book, "resolve")


if __name__ == "__main__":
    main(sys.argv[1:])
