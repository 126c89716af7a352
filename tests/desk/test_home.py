"""Home, and making seasons and matches by form."""

import pytest

import hostkit
from hostkit.render.exports.marks import CHART_MARKS, Mark


def test_an_empty_folder_offers_a_practice_match(host, tmp_path):
    page = host.go("/").press("Start a practice match")
    state = hostkit.open(tmp_path / "demo.xlsx").state()
    assert (state.round, state.closed) == (1, ())
    assert "Nobody is missing." in page.text
    assert "Ann Counted" in page.press("Add the message", Player="Ann", Message="1 on A").text
    assert "practice match" not in host.go("/").text


def test_home_gives_each_workbook_its_next_step(host, match, tmp_path):
    hostkit.new_season(tmp_path / "season.xlsx", players=["Ann", "Bo", "Cy"])
    (tmp_path / "damaged.xlsx").write_bytes(b"not a workbook")
    (tmp_path / "~$match.xlsx").write_bytes(b"Excel's lock")
    page = host.go("/")
    assert "Waiting for Ann, Bo and Cy." in page.text
    assert "3 players are ready. Make the next episode" in page.text
    assert "Could not be opened damaged.xlsx" in page.text
    assert [link["text"] for link in page.links if "~$" in link["text"]] == []


def test_a_season_is_made_once_with_its_settings(host, tmp_path):
    form = host.go("/").follow("New season")
    typed = {"title": "../Été 2", "Players": "Ann\r\nBo\r\n\r\nCy", "Garnets": "4", "time zone": "Asia/Tokyo"}
    for _ in range(2):
        form.press("Make the season", typed)
    assert [path.name for path in tmp_path.glob("*.xlsx")] == ["été-2.xlsx"]
    state = hostkit.open_season(tmp_path / "été-2.xlsx").state()
    assert [(each.name, each.garnets) for each in state.players] == [("Ann", 4), ("Bo", 4), ("Cy", 4)]
    assert {each.header: each.value for each in state.settings}["time zone"] == "Asia/Tokyo"


@pytest.mark.parametrize("game", hostkit.list_games())
def test_every_game_can_be_made_started_and_looked_at(host, game):
    details = hostkit.game_details(game)
    form = host.go("/").follow("New match").follow(details.title)
    assert all(meaning in form.text for ruling in details.rulings for meaning in ruling.meanings.values())
    players = [f"Player {number}" for number in range(details.least_players)]
    named = dict(zip((each.header for each in details.rulings if each.kind == "player"), players, strict=False))
    made = form.press("Make the match", named, Players=", ".join(players))
    started = made.press("Start the match")
    assert "The match has started." in started.text
    for section in ("Round", "Moves", "Last word", "Setup", "Secrets", "Results"):
        assert started.follow(section).status == 200


def test_the_chart_has_the_colours_of_the_workbook(host):
    style = host.go("/assets/desk.css").response.text.lower()
    for mark in CHART_MARKS.keys() - {Mark.SAFE}:
        fill, ink, *_ = CHART_MARKS[mark].colour
        assert f'[data-mark="{mark}"] {{ background: #{fill}; color: #{ink}; }}'.lower() in style


def test_a_ruling_is_taken_from_the_form(host, tmp_path):
    host.go("/new/match/scoresheet").press("Make the match", Players="Ann, Bo", best="lowest")
    settings = hostkit.open(tmp_path / "scoresheet.xlsx").state().settings
    assert {each.header: each.value for each in settings}["best"] == "lowest"


@pytest.mark.parametrize("typed", [{"Google sheet": "../elsewhere.xlsx"}, {"Players": "Ann, Ann"}, {"rounds": "many"}])
def test_a_bad_form_makes_nothing_and_keeps_what_was_typed(host, tmp_path, typed):
    page = host.go("/new/match/scoresheet").press("Make the match", {"Players": "Ann, Bo"} | typed)
    assert page.status in (409, 422)
    assert all(page.form("Try again")["fields"][name] == [text] for name, text in typed.items())
    assert list(tmp_path.glob("*.xlsx")) == []
