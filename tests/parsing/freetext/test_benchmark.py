"""The measure of a held-out list."""

from benchmarks import reader

LIST = """\
# The second label is wrong on purpose.
@@ game performance-corruption
@@ round 2
= Bids: C=7; A=3 chips; B=0
3 on A, 7 on C
3 on A, 6 on C, no wait 7

= Bids: A=9
4 on A
4 on A, no wait 5
maybe 9 on A
@@ game megagem
= ASK
12 lol
5 or 6
= CHAT
thanks!
"""


def test_it_counts_each_outcome_and_shows_no_message(tmp_path, capsys):
    (tmp_path / "list.txt").write_text(LIST, encoding="utf-8")
    reader.main(tmp_path / "list.txt")
    assert capsys.readouterr().out.splitlines() == [
        "| Messages | Count | Read | Proposed | Wrongly proposed | Asked | Chat | Misread |",
        "|---|---|---|---|---|---|---|---|",
        "| Moves | 5 | 1 | 1 | 1 | 1 | 0 | 1 |",
        "| Not to be acted on | 2 | 0 | 1 | 0 | 1 | 0 | 0 |",
        "| Chat | 1 | 0 | 0 | 0 | 0 | 1 | 0 |",
    ]
