"""Rounds of a game in formulas: what goes into Counted, and which values come back out."""

import pytest

import hostkit
from tests.support.formulas import ERROR, FormulaMatch
from tests.support.reports import stopped

BIDS = [1, "Ann", 4], [1, "Bo", 7], [1, "Cy", 2.5]


def started(*arguments, **rules):
    match = FormulaMatch(*arguments, **rules)
    match.start()
    return match


def places(report, kind):
    return [problem.place for problem in report.problems if problem.kind == kind]


def column(match, round, header):
    return [row[header] for row in match.counted(round)]


def test_counted_has_a_fixed_row_for_each_round_and_player():
    match = started()
    before = column(match, 1, "Random") + column(match, 2, "Random")
    match.send([1, "Bo", 3], [1, "Bo", 5], [1, "Bo", 11], [2, "Cy", 9])
    assert match.tabs["Counted"][0] == ["Round", "Player", "Random", "Bid", "Garnets held"]
    assert [row[:2] + row[3:] for row in match.tabs["Counted"][1:]] == [
        *([1, "Ann", 0, 3], [1, "Bo", 5, 1], [1, "Cy", 0, 0]),
        *([2, "Ann", 0, 3], [2, "Bo", 0, 1], [2, "Cy", 9, 0]),
    ]
    assert column(match, 1, "Random") + column(match, 2, "Random") == before
    assert len(set(before)) == 6 and all(0 < number < 1 for number in before)
    assert "Bid must be a number from 0 to 10." in match.show(to="Bo")


def test_a_close_pays_and_tells_what_the_formulas_say():
    match = started(
        Garnets=lambda row, rows: {"Ann": -3, "Bo": 2}.get(row["Player"]),
        Message=lambda row, rows: f"Only for {row['Player']}.",
    )
    match.set("Results", "E8", "For everyone.\n- A bullet").send(*BIDS)
    assert match.close().closed == (1,)
    players = match.result()["players"]
    assert [(each["score"], each["garnets"]) for each in players.values()] == [(4, 0), (7, 3), (2.5, 0)]
    assert "Only for Ann." in match.show(to="Ann") and "Only for" not in match.show()
    assert "For everyone.\n\n- A bullet" in match.show()
    assert (column(match, 1, "Garnets held"), column(match, 2, "Garnets held")) == ([3, 1, 0], [0, 3, 0])


def test_a_move_that_changes_after_the_calculation_keeps_the_round_open():
    match = started()
    match.send(*BIDS)
    report = stopped(match.calculate().set("Moves", "C2", 9).resolve)
    assert places(report, "question") == ["Results!C2"] and "recalculates" in report.next_step
    assert stopped(match.resolve).closed == () and "Round 1 results" not in match.show()
    match.calculate().resolve()
    assert match.points()["Ann"] == 9


def test_a_counted_that_was_typed_over_is_written_again_and_not_trusted():
    match = started()
    match.send(*BIDS)
    match.set("Counted", "D2", 10).calculate()
    assert stopped(match.resolve).closed == () and stopped(match.resolve).closed == ()
    match.close()
    assert match.points()["Ann"] == 4


@pytest.mark.parametrize(
    ("cell", "value", "words"),
    [
        ("C3", ERROR, "#DIV/0!"),
        ("C3", "7", "no text"),
        ("C3", None, "Points is blank"),
        ("C3", True, "no text"),
        ("D3", 0.5, "whole number"),
        ("D3", -2, "only 1 garnet"),
        ("E3", ERROR, "#DIV/0!"),
        ("E3", False, "no message"),
        ("E8", "x" * 4001, "4,000"),
        ("F3", True, "a reason"),
        ("F3", ERROR, "#DIV/0!"),
        ("G3", "maybe", "yes or no"),
        ("H8", ERROR, "#DIV/0!"),
        ("B8", "Anne", "Type a name"),
        ("B8", "Ann", "Row 2 is for Ann"),
        ("A8", "one", "Type the round"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_faulty_value_names_its_cell_and_reaches_nobody(cell, value, words):
    match = started()
    match.set("Results", "E8", "A post.").send(*BIDS)
    said = match.messages()
    report = stopped(match.calculate().set("Results", cell, value).resolve)
    (problem,) = report.problems
    assert (problem.kind, problem.place) == ("unreadable", f"Results!{cell}") and words in problem.text
    assert match.messages() == said and match.check().needs_host


def test_a_private_message_that_has_lost_its_name_is_not_posted():
    match = started(Message=lambda row, rows: "A secret.")
    match.send(*BIDS)
    report = stopped(match.calculate().set("Results", "B3", None).resolve)
    assert "There is no row for Bo in round 1" in " ".join(each.text for each in report.problems)
    assert "A secret." not in match.show()


@pytest.mark.parametrize("ahead", [[], [[2, "Ann", 0], [2, "Bo", 0], [2, "Cy", 0]]])
def test_an_error_in_a_later_round_stops_nothing(ahead):
    match = started(Points=lambda row, rows: row["Bid"] or ERROR)
    match.send(*BIDS, *ahead)
    assert match.close().closed == (1,)


def test_a_row_that_reads_another_players_move_stops_the_close():
    match = started()
    match.send(*BIDS)
    match.calculate()
    results = match.tabs["Results"]
    results[1], results[2] = results[2], results[1]
    match.typed_formulas = {(2, 3): "=Counted!D2", (3, 3): "=Counted!D2"}
    assert places(stopped(match.resolve), "unreadable") == ["Results!B2"]


def test_a_row_that_a_sort_has_pointed_at_another_round_stops_the_close():
    match = started()
    match.send(*BIDS)
    results = match.calculate().tabs["Results"]
    results[1:7] = results[4:7] + results[1:4]
    match.typed_formulas = {(row, 3): f"=Counted!D{row}" for row in range(2, 8)}
    assert places(stopped(match.resolve), "unreadable") == ["Results!B5", "Results!B6", "Results!B7"]


def insert_column(rows, header=None):
    for row in rows:
        row.insert(3, header if row is rows[0] else None)


@pytest.mark.parametrize(
    ("edit", "cell", "words"),
    [
        (lambda rows: rows[2].append("spy"), "F3", "Cut it"),
        (insert_column, "D1", "A column"),
        (lambda rows: insert_column(rows, "Role"), "E1", "A column"),
        (lambda rows: [row.pop(2) for row in rows], "C1", "A column"),
        (lambda rows: rows.insert(0, []), "A1", "A row"),
        (lambda rows: rows.insert(2, []), "A3", "A row"),
        (lambda rows: rows.pop(5), "A5", "A row"),
        (lambda rows: [rows.pop(1) for _ in range(3)], "A2", "A row"),
    ],
)
def test_an_edit_to_counted_that_moves_references_or_would_be_lost_waits_for_the_host(edit, cell, words):
    match = started()
    match.send(*BIDS)
    edit(match.calculate().tabs["Counted"])
    edited = match.text("Counted")
    (problem,) = stopped(match.resolve).problems
    assert problem.place == f"Counted!{cell}" and words in problem.text and match.text("Counted") == edited
    match.tabs["Counted"].clear()
    assert match.close().closed == (1,)


def test_a_counted_that_was_only_sorted_is_written_again():
    match = started()
    match.send(*BIDS)
    match.tabs["Counted"][1:] = match.tabs["Counted"][:0:-1]
    assert match.close().closed == (1,) and match.points() == {"Ann": 4, "Bo": 7, "Cy": 2.5}


def test_three_thirds_of_a_point_tie_with_a_whole_one():
    match = started(rounds=3, Points=lambda row, rows: float(f"{row['Bid'] / 3:.15g}"))
    for round, bid in enumerate((3, 0, 0), 1):
        match.send([round, "Ann", 1], [round, "Bo", bid], [round, "Cy", 0])
        assert places(match.close(), "warning") == []
    assert match.result()["winners"] == ["Ann", "Bo"]
    assert "You scored 0.3333 points, and have 0.6667 points in all." in match.show(to="Ann")


def test_a_formula_that_draws_anew_is_warned_of():
    match = started()
    match.typed_formulas = {(2, 5): '="RAND()"', (3, 9): "=RANDBETWEEN(1,6)", (4, 9): "=RAND()"}
    assert places(match.sync(), "warning") == ["Results!I3"]


def test_moves_that_are_typed_ahead_need_no_second_calculation():
    match = started()
    match.send(*BIDS, [2, "Ann", 1], [2, "Bo", 1], [2, "Cy", 1])
    assert match.calculate().resolve().closed == (1,)
    assert match.resolve().finished


class TestRefuse:
    @pytest.fixture
    def match(self):
        return started(Refuse=lambda row, rows: "Too dear." if row["Bid"] > row["Garnets held"] else None)

    def test_the_last_legal_move_counts_in_its_place(self, match):
        match.send([1, "Ann", 2], [1, "Ann", 5], [1, "Bo", 1], [1, "Cy", 0])
        assert "Too dear." not in match.show(to="Ann")
        assert places(stopped(match.calculate().resolve), "illegal") == ["Moves!B3"]
        assert column(match, 1, "Bid") == [2, 1, 0] and "Too dear." in match.show(to="Ann")
        match.calculate().resolve()
        assert match.points()["Ann"] == 2 and match.refused() == [("Moves", 3)]
        assert "Too dear." not in match.show() + match.show(to="Bo")

    def test_its_author_is_missing(self, match):
        match.send([1, "Ann", 5], [1, "Bo", 1], [1, "Cy", 0])
        assert match.calculate().sync().missing == ("Ann",)
        match.close(allow_missing=True)
        assert match.points()["Ann"] == 0

    def test_a_gift_has_the_move_judged_again(self, match):
        match.send([1, "Ann", 4], [1, "Bo", 0], [1, "Cy", 0])
        match.calculate().sync()
        match.type("Transfers", "Round, From, To, Garnets\n1, Bo, Ann, 1").close()
        assert match.points()["Ann"] == 4 and match.refused() == []

    @pytest.mark.parametrize(
        "change",
        [
            lambda match: match.typed_formulas.update({(2, 6): '=""'}),
            lambda match: match.typed_formulas.update({(2, 9): "=Prices!A1/2"}),
            lambda match: match.set("Results", "K2", 1),
            lambda match: match.set("Prices", "A1", 1),
        ],
    )
    def test_so_does_a_change_to_anything_that_it_may_rest_on(self, match, change):
        match.type("Prices", [[2]]).typed_formulas = {(2, 6): "=I2", (2, 9): "=Prices!A1"}
        match.send([1, "Ann", 4], [1, "Bo", 0], [1, "Cy", 0])
        match.calculate().sync()
        match.rules["Refuse"] = lambda row, rows: None
        change(match)
        match.close()
        assert match.points()["Ann"] == 4

    def test_another_players_move_brings_the_author_no_news(self, match):
        match.send([1, "Ann", 5])
        match.calculate().sync()
        told = match.show(to="Ann")
        match.send([1, "Bo", 1])
        match.calculate().sync()
        assert match.show(to="Ann") == told


def test_one_who_owes_nothing_is_not_missing_even_while_the_values_are_stale():
    match = started(Owes=lambda row, rows: (row["Round"], row["Player"]) != (2, "Cy"), Garnets=lambda row, rows: 1)
    match.send(*BIDS)
    assert match.close().missing == ("Ann", "Bo")
    assert match.send([2, "Ann", 1], [2, "Bo", 1]).missing == ()
    assert match.close().finished


def test_the_formulas_may_end_the_match_early():
    match = started(Match_over=lambda row, rows: "yes" if row["Bid"] > 5 else "no")
    match.send(*BIDS)
    assert match.close().finished and match.result()["winners"] == ["Bo"]


class TestAfterAClose:
    @pytest.fixture
    def match(self):
        match = started()
        match.send(*BIDS)
        match.close()
        return match

    def test_a_new_formula_leaves_it_alone_with_a_warning(self, match):
        match.rules["Points"] = lambda row, rows: 10 * row["Bid"]
        match.send([2, "Ann", 1], [2, "Bo", 1], [2, "Cy", 1])
        assert places(match.close(), "warning") == ["Results!C2"]
        assert match.points() == {"Ann": 14, "Bo": 17, "Cy": 12.5}

    def test_an_undo_lets_the_new_formula_count(self, match):
        match.rules["Points"] = lambda row, rows: 10 * row["Bid"]
        assert match.undo().withdrawn
        assert places(match.close(), "warning") == [] and match.points()["Ann"] == 40

    def test_an_undo_never_brings_the_frozen_values_back(self, match):
        match.undo()
        assert stopped(match.set("Moves", "C2", 1).resolve).closed == ()

    @pytest.mark.parametrize("amend", [False, True])
    def test_an_edited_move_leads_to_undo(self, match, amend):
        report = stopped(match.set("Moves", "C2", 1).sync, amend=amend)
        assert "undo it" in " ".join(each.text for each in report.problems) and match.points()["Ann"] == 4

    def test_a_leaver_keeps_their_rows_and_gets_nothing(self, match):
        match.rules |= {"Points": lambda row, rows: row["Bid"] or ERROR, "Message": lambda row, rows: "News."}
        told = match.show(to="Bo")
        match.set("Players", "C1", "Left after round").set("Players", "C3", 1)
        match.send([2, "Ann", 1], [2, "Cy", 1])
        assert [(row["Player"], row["Garnets held"]) for row in match.counted(2)] == [
            ("Ann", 3),
            ("Bo", None),
            ("Cy", 0),
        ]
        assert match.close().finished
        assert match.points() == {"Ann": 5, "Bo": 7, "Cy": 3.5} and match.show(to="Bo") == told

    def test_a_substitute_plays_in_the_leavers_rows(self, match):
        match.tabs["Players"][0] += ["Left after round", "Substitute"]
        match.tabs["Players"][2] += [1, "Dee"]
        match.send([2, "Ann", 1], [2, "Dee", 2], [2, "Cy", 1])
        assert match.close().finished and match.points() == {"Ann": 5, "Dee": 9, "Cy": 3.5}

    def test_a_renamed_player_is_still_found_in_results(self, match):
        match.set("Players", "A3", "Bob").set("Moves", "B3", "Bob").sync(amend=True)
        match.send([2, "Ann", 1], [2, "Bob", 2], [2, "Cy", 1])
        assert match.close().finished and match.points()["Bob"] == 9

    def test_more_rounds_need_more_rows(self, match):
        match.tabs["Match"][0].append("From round")
        report = match.type("Match", "rounds, 3, 2").sync(amend=True)
        assert "no row for Ann in round 3" in " ".join(each.text for each in report.problems)
        assert len(match.counted(3)) == 3

    def test_the_audit_verifies_and_a_doctored_value_does_not(self, match, tmp_path):
        match.send([2, "Ann", 1], [2, "Bo", 1], [2, "Cy", 1])
        match.close()
        file = match.save_audit(tmp_path / "audit.json")
        verdict = hostkit.verify(file)
        assert verdict.passed and verdict.amendments == () and "Bid: 4" in match.recap()
        file.write_text(file.read_text(encoding="utf-8").replace('"points": "7"', '"points": "8"'), encoding="utf-8")
        assert not hostkit.verify(file).passed
