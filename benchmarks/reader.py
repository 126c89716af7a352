"""How the reader does on a list of messages that it was not tuned on.

Run `python -m benchmarks.reader [LIST]`. It prints only totals, since a message that has been seen to fail can no
longer be held out. `tests/parsing/freetext/corpus.py` has the list's format, and the match that it is read against.
"""

import sys
from collections import Counter
from pathlib import Path

from hostkit.games import find_game
from hostkit.parsing.standard import input_tabs
from tests.parsing.freetext.corpus import ASK, CHAT, FOLDER, PROPOSE, ROSTER, Sample, read, samples_in, spelled

HELD_OUT = FOLDER.with_name("held_out.txt")
MOVE, PROPOSED = "Moves", "Proposed"
LABELS = {MOVE: MOVE, ASK: "Not to be acted on", CHAT: "Chat"}
OUTCOMES = ("Read", PROPOSED, "Wrongly proposed", "Asked", "Chat", "Misread")


def _rows(game: str, reading: str) -> list[tuple[str, list[tuple[str, str]]]]:
    """A reading without what does not matter: its order, its spelling and its defaults."""
    rows = []
    for part in reading.removeprefix(PROPOSE).split("&&"):
        name, _, text = part.strip().partition(":")
        cells = (cell.partition("=") for cell in text.split(";") if cell.strip())
        row = input_tabs(find_game(game))[name].row
        values = row.from_reading({header.strip(): value.strip() for header, _, value in cells}, ROSTER)
        rows.append((name, sorted(values.reading().items())))
    return sorted(rows)


def outcome(sample: Sample) -> str:
    meant = None if sample.reading in (ASK, CHAT) else _rows(sample.game, sample.reading)
    got = spelled(read(sample.game, sample.text, sample.round))
    if got in (ASK, CHAT):
        return "Asked" if got == ASK else "Chat"
    is_right = _rows(sample.game, got) == meant
    if got.startswith(PROPOSE):
        return PROPOSED if is_right or meant is None else "Wrongly proposed"
    return "Read" if is_right else "Misread"


def main(path: Path = HELD_OUT) -> None:
    tallies: dict[str, Counter[str]] = {label: Counter() for label in LABELS}
    for sample in samples_in(path):
        tallies[sample.reading if sample.reading in (ASK, CHAT) else MOVE][outcome(sample)] += 1
    print(f"| Messages | Count | {' | '.join(OUTCOMES)} |")
    print("|---" * (len(OUTCOMES) + 2) + "|")
    for label, tally in tallies.items():
        print(f"| {LABELS[label]} | {tally.total()} | {' | '.join(str(tally[each]) for each in OUTCOMES)} |")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
