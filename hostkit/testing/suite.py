"""What must hold for any match of any game. pytest finds the tests by their names, so nothing here imports it."""

import json
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from hostkit.authoring.playtest.dice import Dice
from hostkit.authoring.playtest.players import CarelessPlayers
from hostkit.engine.journal.encoding import encode_facts
from hostkit.games import register
from hostkit.kit import BANK, Game, Player, Row
from hostkit.kit.outcome import STAKES_WORDS
from hostkit.match.creation import new_match
from hostkit.match.match import Match
from hostkit.parsing.standard import input_tabs
from hostkit.render.text.plain import plain_text
from hostkit.testing.comparing import require_same, told, without
from hostkit.testing.leaks import check_for_leaks
from hostkit.testing.matches import SUBSTITUTE, TypedMatch, random_match
from hostkit.testing.memory import MemoryMatch
from hostkit.testing.retelling import retell

_QUICK_MATCHES = 25
_TYPED_MATCHES = 2


class GameSuite:
    """Subclass it in a pytest file, under a name that begins with `Test`, and set `game`."""

    game: ClassVar[type[Game[Any]]]

    def may_know(self, game: Any, viewer: Player | None, rows: Sequence[tuple[Player, Row]]) -> object:
        """What the rules let this player, or with None everyone, know of the match as it stands.

        `rows` are the round's legal rows with their authors, the sealed ones only once it has closed. There is no
        need to give a player's own rows and garnets, `public_facts`, `public_scores`, or anything given earlier.
        """
        return None

    def setup_method(self) -> None:
        register(self.game)

    def pytest_generate_tests(self, metafunc: Any) -> None:
        if "match_number" in metafunc.fixturenames:
            metafunc.parametrize("match_number", range(_TYPED_MATCHES))

    def test_random_matches_finish(self) -> None:
        for number in range(_QUICK_MATCHES):
            match = random_match(self.game, number)
            assert match.host.outcome.places.keys() == set(match.host.players), "Someone ends without a place."
            # The Host tab and the journal need these two.
            list(match.game.secrets())
            json.dumps([encode_facts(facts) for facts in match.facts.values()])

    def test_a_leaver_has_no_part_in_the_outcome(self) -> None:
        for number in range(_QUICK_MATCHES):
            outcome = random_match(self.game, number).host.outcome
            named = {*outcome.winners, *outcome.tokens, outcome.opponent}
            assert not named & outcome.absent, "A leaver wins, holds a token or is picked. Use `host.present`."

    def test_a_match_with_no_stakes_announces_none(self) -> None:
        for number in range(_QUICK_MATCHES):
            match = random_match(self.game, number)
            words = "\n".join(plain_text(blocks) for _, blocks in match.last_words)
            if not match.host.outcome.has_stakes and (found := STAKES_WORDS.search(words)):
                raise AssertionError(f'With no stakes, `finish` speaks of "{found[0]}". See `host.outcome.has_stakes`.')

    def test_garnets_add_up(self) -> None:
        for number in range(_QUICK_MATCHES):
            match = random_match(self.game, number)
            accounts = {BANK, *match.host.players, *self.game.accounts}
            balances: Counter[str] = Counter()
            for _, source, target, garnets, reason, *_ in match.log.ledger.movements:
                assert {source, target} <= accounts, f'"{reason}" uses an account that is not in `accounts`.'
                assert isinstance(garnets, int) and garnets > 0, f'"{reason}" moves {garnets} garnets.'
                balances[source] -= garnets
                balances[target] += garnets
                assert source == BANK or balances[source] >= 0, f'"{reason}" overdraws {source}.'
            assert all(match.host.garnets(each) == balances[each] for each in accounts), "The ledger is out."

    def test_secrets_do_not_leak(self) -> None:
        check_for_leaks(self.game, self.may_know)

    def test_replay_is_the_same_under_two_hash_seeds(self) -> None:
        fault = "The same match comes out in two ways. Look for a loop over a set, or chance that is not from `draws`."
        require_same(retell(self.game, 1), retell(self.game, 2), fault)

    def test_a_match_is_the_same_unheard(self) -> None:
        for number in range(_TYPED_MATCHES):
            heard = random_match(self.game, number)
            both = heard, CarelessPlayers(heard.deal, heard=False).play()
            one, other = ((each.facts, each.log.ledger.movements, each.host.outcome.places) for each in both)
            require_same(one, other, "A result depends on `host.is_heard`.")

    def test_the_engine_agrees_with_the_playtest(self, match_number: int) -> None:
        match, (_, _, result) = random_match(self.game, match_number), _played(self.game, match_number)
        result = _by_seat(result)
        host, scores = match.host, match.game.scores()
        players = {
            player: [float(scores[player]), host.outcome.places[player], host.garnets(player)]
            for player in host.players
        }
        facts = [{"round": round} | encode_facts(facts, float) for round, facts in match.facts.items()]
        found = {player: [each["score"], each["place"], each["garnets"]] for player, each in result["players"].items()}
        require_same(
            [facts, [each[:5] for each in match.log.ledger.movements], players, True],
            [result["rounds"], [list(each.values()) for each in result["ledger"]], found, result["finished"]],
            "The match changes when its rows are typed in. Does each kind read back what it writes, and is no draw "
            "made from a player's name, which a substitute changes?",
        )

    def test_rows_survive_a_workbook(self, tmp_path: Path) -> None:
        typescript, _, result = _played(self.game, 0)
        book = tmp_path / "match.xlsx"
        new_match(self.game.name, book, (), typescript.settings, typescript.rows)
        Match(book).resolve(through="end", allow_missing=True)
        require_same(result, json.loads(Match(book).export(full=True)), "The match changes in an xlsx file.")

    def test_a_round_at_a_time_gives_the_same_as_all_at_once(self, match_number: int) -> None:
        typescript, _, whole = _played(self.game, match_number)
        played, rounds = typescript.in_memory(), [facts["round"] for facts in whole["rounds"]]
        for round in sorted({*rounds[:2], rounds[len(rounds) // 2]}):
            played.resolve(through=round, allow_missing=True)
        fault = "The match changes when it is resolved in steps."
        require_same(without(whole, "messages"), without(played.play(), "messages"), fault)

    def test_sorting_rows_changes_nothing(self, match_number: int) -> None:
        _, played, before = _played(self.game, match_number)
        played = played.twin()
        for name in input_tabs(self.game).keys() & played.tabs.keys():
            header, *rows = played.tabs[name]
            played.tabs[name] = [header, *Dice(name).shuffled(rows)]
        assert not played.sync().messages, "Sorting the rows causes new messages."
        results = [
            each | {"refused": [without(row, "row") for row in each["refused"]]} for each in (before, played.result())
        ]
        require_same(results[0], results[1], "Sorting the rows changes the match.")

    def test_refusals_leave_no_trace(self, match_number: int) -> None:
        typescript, _, before = _played(self.game, match_number)
        played = typescript.in_memory()
        for row in before["refused"]:
            # A row that `host.refuse` turns down was legal for a while, and may have replaced another.
            if (row["tab"], row["row"]) not in typescript.refused_at_close:
                played.tabs[row["tab"]][row["row"] - 1] = []
        before, after = _by_seat(before), _by_seat(played.play())
        fault = "A refused row has changed the match. Check first, then act."
        require_same(without(before, "refused", "messages"), without(after, "refused", "messages"), fault)
        for audience in (None, *before["players"]):
            reasons = [row["reason"] for row in before["refused"] if audience and row["player"] == audience]
            # A substitute's catch-up may repeat the seat's refusals.
            reasons.append("you take over from")
            one, other = (
                [text for text in told(result, audience) if not any(reason in text for reason in reasons)]
                for result in (before, after)
            )
            require_same(one, other, fault)


def _by_seat(result: dict[str, Any]) -> dict[str, Any]:
    """An export with the substitute under the seat's first name, which is all that a substitute may change."""
    return dict(json.loads(json.dumps(result).replace(SUBSTITUTE, "")))


@cache
def _played(game: type[Game[Any]], number: int) -> tuple[TypedMatch, MemoryMatch, dict[str, Any]]:
    """A random match as typed, its workbook once the engine has played it, and the full export."""
    typescript = TypedMatch(random_match(game, number), timed=bool(number % 2))
    played = typescript.in_memory()
    return typescript, played, played.play()
