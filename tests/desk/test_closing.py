"""Closing, undoing and amending, and then sending and downloading."""

import io
import zipfile

import pytest

import hostkit


@pytest.fixture
def ready(at_round, match):
    """The round's page, with every bid in and every receipt sent."""
    for player, chips in (("Ann", 3), ("Bo", 2), ("Cy", 1)):
        match.submit("Bids", player, {"A": chips})
    match.mark_sent(each.id for each in match.messages())
    return at_round.follow("Round")


@pytest.fixture
def sending(ready):
    return ready.follow("Close round 1").press("Confirm")


def unsent(match):
    return {each.to for each in match.messages() if not each.delivered}


def test_the_preview_is_what_everyone_is_told(ready, match):
    preview, before = ready.follow("Close round 1"), len(match.messages())
    assert match.state().closed == ()
    preview.press("Confirm", {"Next deadline": "2099-01-02 20:00"})
    told = [each for each in match.messages()[before:] if each.kind == "message"]
    assert {each.to for each in told} == {None, "Ann", "Bo", "Cy"}
    assert all(block in preview.text for each in told for block in each.blocks if isinstance(block, str))
    assert (match.state().closed, match.state().deadline.year) == ((1,), 2099)


def test_no_second_click_tab_or_reload_closes_another_round(ready, match):
    first, second = ready.follow("Close round 1"), ready.follow("Close round 1")
    for player in ("Ann", "Bo", "Cy"):
        match.submit("Bids", player, {"Round": 2, "B": 1})
    assert [page.press("Confirm").status for page in (first, first, second)] == [200, 200, 409]
    assert "closed already" in ready.follow("Close round 1").text
    assert match.state().closed == (1,)


def test_results_that_were_not_read_are_not_published(ready, match):
    preview = ready.follow("Close round 1")
    match.submit("Bids", "Ann", {"B": 5})
    assert (preview.press("Confirm").status, match.state().closed) == (409, ())


def test_closing_without_the_missing_takes_a_second_look(at_round, match):
    match.submit("Bids", "Ann", {"A": 3})
    stopped = at_round.follow("Close round 1")
    assert "Waiting for Bo and Cy." in stopped.text
    preview = stopped.follow("Close it without them")
    assert "closes without Bo and Cy" in preview.text
    preview.press("Confirm")
    assert match.state().closed == (1,)


def test_undo_goes_back_one_round_however_often_it_is_pressed(sending, match):
    match.resolve(through=2, allow_missing=True)
    first, second = (sending.follow("Round").follow("Undo round 2") for _ in range(2))
    assert [page.press("Confirm").status for page in (first, first, second)] == [200, 200, 409]
    assert match.state().closed == (1,)


def test_a_change_to_history_shows_before_and_after_and_waits_for_the_amendment(sending, match):
    asked = sending.follow("Moves").follow("Round 1").follow("Fix Cy").press("Save the row", A="9")
    assert all(word in asked.text for word in ("Before", "After"))
    assert "<mark>- Cy: 9 on A</mark>" in asked.response.text
    assert "<mark>- Bo" not in asked.response.text
    assert match.state().tabs["Bids"].rows[2].values["A"] == "1"
    asked.press("Amend")
    assert match.state().tabs["Bids"].rows[2].values["A"] == "9"
    assert any(each.kind == "correction" for each in match.messages())


def test_each_copy_ticks_off_one_audience_and_can_be_taken_back(sending, match):
    assert unsent(match) == {None, "Ann", "Bo", "Cy"}
    page = sending.press("Copy for everyone")
    assert "Paste it in the public channel." in page.text
    assert page.form("Copy for Ann")["data-copy"] == match.show(to="Ann", latest=True, format="discord")
    page = page.press("Copy for Ann")
    assert "Secret for Ann only Copied. Paste it in Ann's private channel." in page.text
    assert unsent(match) == {"Bo", "Cy"}
    page.press("Mark as not sent")
    assert unsent(match) == {"Ann", "Bo", "Cy"}


def test_a_long_message_is_ticked_off_with_its_last_part(at_round, match):
    for number in range(2):
        match.submit("Announcements", None, {"Round": 2, "Text": f"{number} and so on. " * 80})
    match.resolve(through=1, allow_missing=True)
    page = at_round.follow("Send").press("Copy part 1 of 2 for everyone")
    assert None in unsent(match)
    page.press("Copy part 2 of 2 for everyone")
    assert None not in unsent(match)


def test_forum_text_is_remembered(sending, match):
    page = sending.follow("Forum").follow("Send")
    assert page.form("Copy for everyone")["data-copy"] == match.show(latest=True, format="bbcode")


def test_a_message_has_its_pictures(sending):
    assert 'src="data:image/png;base64,' in sending.follow("Pictures").response.text


def test_downloads_say_whether_they_are_secret(sending, match):
    results = sending.follow("Results")
    public, secret = (results.follow(f"{kind} export: JSON").response for kind in ("Public", "Secret"))
    assert (public.text.strip(), secret.text.strip()) == (match.export(), match.export(full=True))
    assert public.headers["Content-Disposition"] == "attachment; filename=match-public.json"
    assert secret.headers["Content-Disposition"] == "attachment; filename=match-SECRET.json"
    names = zipfile.ZipFile(io.BytesIO(results.follow("Pictures").response.data)).namelist()
    assert names
    assert all(name.startswith("public") for name in names)


def test_a_token_may_go_to_nobody(host, tmp_path):
    match = hostkit.new("scoresheet", tmp_path / "match.xlsx", players=["Ann", "Bo", "Cy", "Di"])
    match.start()
    for points, player in enumerate(("Di", "Cy", "Bo", "Ann")):
        match.submit("Scores", player, {"Points": points})
    match.resolve()
    page = host.go("/").follow("Scoresheet")
    assert '<option value="nobody"' in page.response.text
    page.press("Enter the decision", Answer="nobody")
    assert match.check().pending[0].question == "death match opponent"
