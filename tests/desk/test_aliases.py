"""A player whose name in Discord is not their name in the match."""

import hostkit
from tests.desk.test_moves import chat, rows


def aliases(workbook):
    return [row.values.get("Aliases") for row in workbook.state().tabs["Players"].rows]


def test_an_unknown_name_is_asked_about_once_and_its_message_is_kept(at_round, match):
    asked = at_round.press("Add the message", Message=chat(("bobo_99 [GG]", "3 on A")))
    assert "Who is bobo_99?" in asked.text and rows(match, "Inbox") == []
    page, _ = (asked.press("Remember", _alias_of="Bo") for _ in range(2))
    assert (aliases(match), rows(match, "Inbox")) == ([None, "bobo_99", None], [("Bo", "counted")])
    page.press("Add the message", Message=chat(("bobo_99", "4 on A")))
    assert rows(match, "Inbox") == [("Bo", "replaced"), ("Bo", "counted")]


def test_a_stretch_is_shown_again_once_its_names_are_known(at_round, match):
    asked = at_round.press("Add the message", Message=chat(("Ann", "3 on A"), ("Host", "4 on B?"), ("cyan", "2 on C")))
    shown = asked.press("Remember", _alias_of=["", "Cy"])
    assert "2 messages" in shown.text and rows(match, "Inbox") == []
    shown.press("Add these messages")
    assert rows(match, "Inbox") == [("Ann", "counted"), ("Cy", "counted")]


def test_a_name_that_cannot_be_an_alias_is_not_offered(at_round):
    assert "Who is" not in at_round.press("Add the message", Message=chat(("Smith, Bo", "3 on A"))).text


def test_a_season_opens_before_its_match_and_keeps_the_names_that_it_learns(host, tmp_path):
    season = hostkit.new_season(tmp_path / "season.xlsx", players=["Ann", "Bo", "Cy"])
    hostkit.new("performance-corruption", tmp_path / "one.xlsx", season=season.location)
    page = host.go("/").follow("Main Match 1")
    assert "You start the season" in page.follow("Send 4 season messages").press("Tick off as sent").text
    page = page.press("Start the match").follow("Round")
    page.press("Add the message", Message=chat(("bobo", "3 on A"))).press("Remember", _alias_of="Bo")
    assert aliases(season) == [None, "bobo", None]
