"""What a run costs, beside loading and saving the same workbook with openpyxl. For Linux and macOS.

The command and the baseline take turns on fresh copies of an example match, each in a new process. A process
that stays up is measured too. All times are CPU time, which other work on the machine changes least.
"""

import compileall
import gc
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

import openpyxl

import hostkit
from hostkit.match.examples import new_example

PAIRS = 9
BASELINE = "import openpyxl, sys; openpyxl.load_workbook(sys.argv[1]).save(sys.argv[1])"
LARGEST, SMALLEST = "triangular-trade", "performance-corruption"
LAST_AUCTION = 10
MESSAGE = "exchange 1 garnet for alps"

# A child's peak memory starts from that of its parent, so a small parent stands in between.
_MEASURER = """
import os, subprocess, sys
process = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(process.pid, 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
sys.exit(status != 0)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(book: Path, before: list[str], after: list[str]) -> Cost:
    """Run Python with a copy of the workbook between these arguments."""
    # In a folder of its own, or the last copy's backups would show this one to be an older copy.
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-S", "-c", _MEASURER, sys.executable, *before, shutil.copy(book, folder), *after]
        return Cost(*map(float, subprocess.run(command, capture_output=True, check=True).stdout.split()))


def compare(label: str, book: Path, command: str, *arguments: str) -> float:
    """Print a row of the table, and return hostkit's seconds."""
    runs = [
        (measure(book, ["-m", "hostkit", command], [*arguments]), measure(book, ["-c", BASELINE], []))
        for _ in range(PAIRS)
    ]
    ours, baseline = (median(cost.seconds for cost in side) for side in zip(*runs, strict=True))
    ratio = median(run.seconds / base.seconds for run, base in runs)
    peak = max(run.megabytes for run, _ in runs)
    print(f"| {label} | `{command}` | {ours:.2f} s | {baseline:.2f} s | {ratio:.2f} | {peak:.0f} MB |", flush=True)
    return float(ours)


def cpu_seconds(call: Callable[[], object]) -> float:
    began = process_time()
    call()
    return process_time() - began


def compare_warm(book: Path) -> None:
    """Print the table for a process that stays up. Each `check` is the first to read what an `add` has written."""
    match = hostkit.open(book)
    first, *others = match.standings()["player"]
    match.add(first, MESSAGE)
    match.check()
    adds, checks, baselines = [], [], []
    for player in others[:PAIRS]:
        adds.append(cpu_seconds(partial(match.add, player, MESSAGE)))
        checks.append(cpu_seconds(match.check))
        baselines.append(cpu_seconds(lambda: openpyxl.load_workbook(book).save(book.with_name("saved.xlsx"))))
        # A workbook is full of cycles, and hostkit's next call must not pay for freeing them.
        gc.collect()
    print("\n| Call | hostkit | openpyxl | Ratio |\n|---|---|---|---|")
    for call, times in {"add": adds, "check": checks}.items():
        ratio = median(ours / baseline for ours, baseline in zip(times, baselines, strict=True))
        print(f"| `{call}` | {median(times):.2f} s | {median(baselines):.2f} s | {ratio:.2f} |")


def multiply_rows(book: Path, times: int) -> None:
    """Repeat the bids and the travel, in which a later row replaces an earlier, until the match is that much larger."""
    workbook = openpyxl.load_workbook(book)
    repeated = [workbook["Bids"], workbook["Travel"]]
    outputs = ("Host", "Problems", "Public", "Standings", "Ledger", "Journal")
    rows = sum(sheet.max_row - 1 for sheet in workbook if sheet.title not in outputs)
    copies = -(-rows * (times - 1) // sum(sheet.max_row - 1 for sheet in repeated))
    for sheet in repeated:
        for row in list(sheet.iter_rows(min_row=2, values_only=True)) * copies:
            sheet.append(row)
    workbook.save(book)


def largest_game(book: Path, times: int) -> list[float]:
    """Make the largest example at its last auction, and print its rows of the table."""
    new_example(LARGEST, book)
    if times > 1:
        multiply_rows(book, times)
    match = hostkit.open(book)
    match.resolve(through=LAST_AUCTION - 1)
    label = f"Triangular Trade, 13 players, round {LAST_AUCTION}" if times == 1 else f"The same, {times} times the rows"
    player = match.standings()["player"][0]
    return [compare(label, book, "resolve"), compare(label, book, "add", player, MESSAGE)]


def main() -> None:
    # pip compiles what it installs, but not a checkout.
    compileall.compile_dir(Path(hostkit.__file__).parent, quiet=1)
    print("| Match | Command | hostkit | openpyxl | Ratio | Peak memory |\n|---|---|---|---|---|---|")
    with TemporaryDirectory() as name:
        book = Path(name, "small.xlsx")
        new_example(SMALLEST, book)
        hostkit.open(book).start()
        compare("Performance Corruption, 9 players, round 1", book, "resolve")
        hostkit.open(book).resolve(through=5)
        compare("The same, round 6", book, "resolve")
        large = Path(name, "large.xlsx")
        usual, tenfold = largest_game(large, 1), largest_game(Path(name, "tenfold.xlsx"), 10)
        growth = " and ".join(f"{more / less:.1f}" for less, more in zip(usual, tenfold, strict=True))
        print(f"\nTen times the rows cost {growth} times the time.")
        compare_warm(large)


if __name__ == "__main__":
    main()
