"""Reminders, announcements, the host's own rules and the recap."""

import json

import pytest

from hostkit import NeedsHost, UsageError
from hostkit.testing.memory import MemoryMatch

PLAYERS = "Player, Garnets\nAnn, 5\nBo, 5\nCy, 5"


def scoresheet(**tabs):
    scores = "Round, Player, Points\n" + "\n".join(f"{r}, Ann, 3\n{r}, Bo, 2\n{r}, Cy, 1" for r in (1, 2))
    return MemoryMatch("scoresheet", {"Players": PLAYERS, "Scores": scores, **tabs}, {"rounds": 2, "stakes": "none"})


def told(report, words):
    return [message.to for message in report.messages if words in message.text]


@pytest.fixture
def bidding():
    """Round 1 is open, and only Ann has bid."""
    players = PLAYERS + "\nDi, 5\nEd, 5"
    match = MemoryMatch("performance-corruption", {"Players": players, "Bids": "Round, Player, A\n1, Ann, 1"})
    match.start()
    return match


class TestReminders:
    def test_each_missing_player_is_reminded_in_private(self, bidding):
        public = bidding.show()
        assert told(bidding.remind(), "Reminder") == ["Bo", "Cy", "Di", "Ed"]
        assert bidding.show() == public
        assert "Reminder for round 1" in bidding.text("DM Bo")

    def test_only_a_new_deadline_or_again_repeats_it(self, bidding):
        bidding.remind()
        assert bidding.remind().messages == ()
        bidding.type("Deadlines", "Round, Deadline, Player\n1, 2099-01-01 20:00, Bo")
        assert told(bidding.remind(), "Reminder") == ["Bo"]
        assert len(told(bidding.remind(again=True), "Reminder")) == 4

    def test_a_player_whose_row_cannot_be_read_is_left_alone(self, bidding):
        bidding.type("Bids", "1, Bo, lots")
        with pytest.raises(NeedsHost) as stop:
            bidding.remind()
        assert told(stop.value.report, "Reminder") == ["Cy", "Di", "Ed"]

    def test_the_host_sees_the_rounds_missed(self, bidding):
        bidding.type("Bids", "1, Bo, 1\n2, Ann, 1").play(through=2)
        assert [player.missed for player in bidding.state().players] == [0, 1, 2, 2, 2]
        assert "Bo 1 round, Cy 2 rounds" in bidding.remind().next_step

    def test_nobody_is_reminded_of_what_the_host_owes(self):
        match = MemoryMatch("scoresheet", {"Players": PLAYERS})
        match.start()
        assert match.remind().messages == ()

    def test_it_does_not_start_a_match(self):
        match = scoresheet()
        with pytest.raises(NeedsHost):
            match.remind()
        assert not match.state().started


class TestAnnouncements:
    def test_each_goes_to_its_audience_when_its_round_opens(self):
        match = scoresheet(Announcements="Round, Text, Player\n1, Hello all\n2, Halfway\n2, Psst, Bo")
        report = match.start()
        assert (told(report, "Hello all"), told(report, "Halfway")) == ([None], [])
        report = match.resolve()
        assert (told(report, "Hello all"), told(report, "Halfway"), told(report, "Psst")) == ([], [None], ["Bo"])
        assert sorted(each.text for each in match.undo().withdrawn if len(each.text) < 10) == ["Halfway", "Psst"]

    def test_one_with_no_round_goes_now_and_adds_the_tab(self):
        match = scoresheet()
        match.resolve()
        assert told(match.submit("Announcements", None, {"Text": "News"}), "News") == [None]
        assert match.cell("Announcements", "A2") == 2
        match.resolve()
        assert told(match.submit("Announcements", None, {"Text": "Thanks"}), "Thanks") == [None]

    def test_a_published_one_is_history(self):
        match = scoresheet(Announcements="Round, Text\n1, Helo\n2, Later")
        match.start()
        assert match.set("Announcements", "B3", "Much later").sync().messages == ()
        with pytest.raises(NeedsHost):
            match.set("Announcements", "B2", "Hello").sync()
        (correction,) = match.sync(amend=True).messages
        assert "Correction" in correction.text and "Hello" in correction.text

    def test_one_that_can_never_go_is_pointed_out(self):
        match = scoresheet(Announcements="Round, Text\n3, Too late")
        match.play()
        assert "never sent" in match.problems("warning")["Announcements!A2"]

    def test_the_audit_is_the_same_without_them(self):
        plain, spoken = scoresheet(), scoresheet(Announcements="Round, Text, Player\n1, Psst, Bo\n9, Dropped")
        plain.start(), spoken.start()
        spoken.tabs["Announcements"].pop()
        plain.play(), spoken.play()
        assert json.loads(spoken.audit()) == json.loads(plain.audit())

    @pytest.mark.parametrize("tab", ["Announcements", "Rules"])
    def test_a_tab_of_the_hosts_own_with_that_name_blocks_nothing(self, tab):
        match = scoresheet(**{tab: "My notes\nKeep this secret"})
        assert match.play()["finished"]
        assert "secret" not in match.show().replace("secret setup", "")


def test_the_hosts_rules_are_in_the_opening_post():
    match = scoresheet(Rules=[["Text"], ["Guess a number.\n- Lowest wins\n- No ties"], ["Be kind."]])
    match.start()
    assert "== How it is played ==\n\nGuess a number.\n\n- Lowest wins\n- No ties\n\nBe kind." in match.show()


@pytest.mark.parametrize("format", ["html", "bbcode"])
class TestRecap:
    def test_it_waits_for_the_end(self, bidding, format):
        with pytest.raises(NeedsHost, match="finished"):
            bidding.recap(format=format)

    def test_it_has_the_games_secrets_and_no_others(self, bidding, format):
        bidding.tabs["Players"][0] += ["Email", "Code", "Aliases"]
        bidding.tabs["Players"][1] += ["hidden@example.org", "hidden-code", "hidden-alias"]
        bidding.type("Transfers", "Round, From, To, Garnets, Reason, Note\n1, Ann, Bo, 3, hidden reason, hidden note")
        bidding.type("Announcements", "Round, Text, Player\n1, hidden word, Bo\n1, Good <luck> [b]all")
        bidding.type("Overrides", "Round, Player, What, Value, Reason\n1, Cy, score, 7, hidden ruling")
        bidding.type("Inbox", "Round, Player, Message\n1, Di, 2 on A thanks")
        bidding.play()
        recap = bidding.recap(format=format)
        assert "3 from Ann to Bo" in recap and "No move counted for Bo, Cy and Ed." in recap and "luck" in recap
        for secret in ("hidden ", "hidden-", "hidden@", "a seed long", "a salt", "thanks", "<luck>"):
            assert secret not in recap
        assert ("[b]all" in recap) == (format == "html")


def test_a_recap_has_two_formats():
    match = scoresheet()
    match.play()
    with pytest.raises(UsageError, match="html or bbcode"):
        match.recap(format="csv")
