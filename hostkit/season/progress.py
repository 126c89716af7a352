"""The rules of a season: it is followed from its first episode on, as far as its matches have got."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from hostkit.kit import BANK, Block, Player, counted, listing
from hostkit.kit.causes import Cause
from hostkit.kit.game_log import Address
from hostkit.kit.ledger import OPENING_BALANCE
from hostkit.kit.own_words import as_blocks
from hostkit.kit.words import quoted
from hostkit.season import posts
from hostkit.season.episode import Episode, Fate
from hostkit.season.findings import Contradiction, Finding, mismatch
from hostkit.season.garnets import Garnets
from hostkit.season.plan import SeasonPlan, full_roster
from hostkit.season.results import Ending, MatchResult, Results
from hostkit.season.tabs import Fixture, Transfer

_WINNER = "Death match winner"
_FINAL = "The final"


class SeasonMessage(NamedTuple):
    episode: int
    body: tuple[Block, ...]


class SeasonProgress:
    def __init__(self, plan: SeasonPlan, results: Results) -> None:
        self.plan, self.results = plan, results
        self.players = [Player(entrant.player) for entrant in plan.entrants]
        self.out: dict[Player, int] = {}
        """The episode in which each player went out."""
        self.champion: Player | None = None
        self.garnets = Garnets()
        self.episodes: list[Episode] = []
        """Only the last can be under way."""
        self.posts: dict[Address, SeasonMessage] = {}
        self.findings: list[Finding] = []
        self.mismatched: list[Fixture] = []
        """The match of each player who began with garnets that are not the season's."""
        self._roster = full_roster(plan.entrants, results)
        self._now = 0
        self._due: deque[Transfer] = deque()
        self._causes: Counter[str] = Counter()
        self._unannounced = plan.announcements
        try:
            self._follow()
            self._announce(undated_too=True)
        except Contradiction as contradiction:
            self.findings.append(contradiction.finding)

    @property
    def living(self) -> list[Player]:
        return [player for player in self.players if player not in self.out]

    def _follow(self) -> None:
        self._begin()
        self._warn_of_stakes()
        for number in sorted({fixture.episode for fixture in self.plan.fixtures}):
            fixtures = [fixture for fixture in self.plan.fixtures if fixture.episode == number]
            if self.episodes and not self.episodes[-1].over:
                text = f"Episode {number} counts only once episode {self._now} is over."
                if not all(self.results[fixture.match].awaits_cast for fixture in fixtures):
                    self.findings.append(Finding("warning", text, fixtures[0], "Episode"))
                return
            self.episodes.append(Episode(number, fixtures))
            self._play(self.episodes[-1])
        if self.plan.settings.champion and self.episodes and self.episodes[-1].over:
            self._crown(self.plan.settings.champion)
        for row in (row for row in self.plan.transfers if row.episode > self._now):
            text = f"Episode {row.episode} has not begun, so this waits. To make it now, put {self._now} in Episode."
            self.findings.append(Finding("warning", text, row, "Episode"))

    def _begin(self) -> None:
        self._say("start", None, posts.opening(self.plan.settings, self.plan.entrants))
        for player, entrant in zip(self.players, self.plan.entrants, strict=True):
            self.garnets.pay(0, BANK, player, entrant.garnets, OPENING_BALANCE)
            self._say("start", player, [f"You start the season with {counted(entrant.garnets, 'garnet')}."])
        self._announce()
        self._make_transfers(row for row in self.plan.transfers if row.episode == 0)

    def _warn_of_stakes(self) -> None:
        """A Death Match or a game of the final that the host has listed by hand may still be set up as a main match."""
        for fixture in (each for each in self.plan.fixtures if each.stage != "main"):
            result = self.results[fixture.match]
            if result.has_stakes or (result.ending and (result.ending.tokens or result.ending.candidate)):
                mend = 'set "stakes" to none in Match' if result.has_stakes else "take them out of Overrides"
                text = (
                    f"A {fixture.stage} stage has no Tokens of Life or Elimination Candidate, so the season ignores "
                    f"those that this match announces. In its workbook, {mend}."
                )
                self.findings.append(Finding("warning", text, fixture, "Stage"))

    def _play(self, episode: Episode) -> None:
        # A gap in the episodes' numbers must not swallow the transfers that name it.
        self._make_transfers(row for row in self.plan.transfers if self._now < row.episode < episode.number)
        self._now = episode.number
        self._announce()
        if not all(self._main_match(episode, fixture) for fixture in episode.stage("main")):
            return
        self._due = deque(row for row in self.plan.transfers if row.episode == episode.number)
        self._death_match(episode)
        if episode.over:
            self._final(episode)
        self._make_due_transfers()
        self._put_out_leavers(episode)

    def _main_match(self, episode: Episode, fixture: Fixture) -> bool:
        """Whether it has finished."""
        result = self._seated(fixture)
        ending = episode.main = self._count(episode, fixture, result)
        if ending is None:
            return False
        if not ending.question:
            self._say(f"main {self._now}", None, posts.main_match(result.title, ending))
            episode.duel = (ending.candidate, ending.opponent) if ending.candidate and ending.opponent else ()
            episode.fates |= {player: Fate.SAFE for player in result.opening if player not in episode.duel}
        episode.fates |= dict.fromkeys(ending.tokens, Fate.TOKEN) | dict.fromkeys(ending.winners, Fate.WON)
        return True

    def _death_match(self, episode: Episode) -> None:
        if episode.playing:
            return
        winners: list[Player] = []
        for fixture in episode.stage("death-match"):
            result = self._seated(fixture)
            episode.duel = _duellists(episode, fixture, result)
            ending = self._side_match(episode, fixture, result)
            winners = ending.winners if ending else []
        played_out = winners[0] if len(winners) == 1 else None
        if winner := self._named_winner(episode, played_out) or played_out:
            self._make_due_transfers()
            self._eliminate(episode, winner)

    def _named_winner(self, episode: Episode, played_out: Player | None) -> Player | None:
        """The winner of an episode's Death Match.

        The host has the last word, even over a Death Match that was played.
        """
        fixture = next((each for each in episode.fixtures if each.death_match_winner), None)
        if fixture is None:
            return None
        winner = fixture.death_match_winner
        if not episode.duel:
            raise Contradiction(f"Episode {self._now} has no Death Match. Clear this cell.", fixture, _WINNER)
        if winner not in episode.duel:
            text = f"{winner} is not in this Death Match. Type {listing(episode.duel, 'or')}."
            raise Contradiction(text, fixture, _WINNER)
        if played_out not in (None, winner):
            text = f"{played_out} won the Death Match as played, but your word stands. If it is a slip, clear the cell."
            self.findings.append(Finding("warning", text, fixture, _WINNER))
        return winner

    def _eliminate(self, episode: Episode, winner: Player) -> None:
        (loser,) = set(episode.duel) - {winner}
        heir = winner if self.plan.settings.losers_garnets == "to winner" else BANK
        episode.survivor, episode.fates[winner] = winner, Fate.SURVIVED
        self._say(f"death match {self._now}", None, posts.elimination(self._now, winner, loser, heir))
        if (won := self._put_out(episode, loser, Fate.ELIMINATED, heir, "lost the Death Match")) and heir == winner:
            self._state(f"death match {self._now}", winner, f"You take {counted(won, 'garnet')} from {loser}.")

    def _final(self, episode: Episode) -> None:
        for game, fixture in enumerate(episode.stage("final"), 1):
            result = self._seated(fixture)
            if (ending := self._side_match(episode, fixture, result)) and not ending.question:
                episode.title = _FINAL if episode.main is None else episode.title
                self._say(f"final {self._now} {game}", None, posts.game_of_the_final(result.title, ending))

    def _put_out_leavers(self, episode: Episode) -> None:
        for fixture in episode.fixtures:
            for player in fixture.also_out:
                if self.out.get(player, self._now) != self._now:
                    text = f"{player} went out in episode {self.out[player]} already. Take the name out of this cell."
                    raise Contradiction(text, fixture, "Also out")
            episode.leavers += fixture.also_out
        for player in (player for player in self.living if player in episode.leavers):
            self._say(f"left {self._now} {player}", None, [f"{player} has left the season."])
            self._put_out(episode, player, Fate.LEFT, BANK, "left the season")
        if episode.duel and not episode.survivor and episode.over:
            episode.fates |= {player: Fate.SAFE for player in episode.duel if player not in episode.fates}

    def _crown(self, champion: Player) -> None:
        if champion not in self.living:
            text = f"{champion} is out of the season. Type {listing(self.living, 'or')}."
            raise Contradiction(text, self.plan.settings, "champion")
        if not self.episodes[-1].stage("final"):
            self._now += 1
            self.episodes.append(Episode(self._now, []))
        self.champion, episode = champion, self.episodes[-1]
        episode.title = episode.title or _FINAL
        episode.fates |= dict.fromkeys(self.living, Fate.RUNNER_UP) | {champion: Fate.CHAMPION}
        self._say("champion", None, posts.champion(self.plan.settings.title, champion))

    def _put_out(self, episode: Episode, player: Player, fate: Fate, heir: str, reason: str) -> int:
        self.out[player], episode.fates[player] = self._now, fate
        garnets = self.garnets.hand_over(self._now, player, heir, reason)
        if fate is not Fate.REPLACED:
            self._say(f"out {self._now}", player, [posts.farewell(garnets, heir)])
        return garnets

    def _seated(self, fixture: Fixture) -> MatchResult:
        """A match's result, once it is clear that those who began it were still in the season."""
        result, names = self.results[fixture.match], {}
        for name in result.names:
            if (player := self._roster.find(name)) is None:
                mend = "Add the name to Players, as a player or as an alias, or correct it in the match."
                raise Contradiction(f"{quoted(name)} is not in the season. {mend}", fixture, "Match")
            names[name] = player
        if len({names[name] for name in result.opening}) < len(result.opening):
            text = "Two players of this match are the same player in the season. Correct the aliases in Players."
            raise Contradiction(text, fixture, "Match")
        result = result.renamed(names)
        for player in result.began_with:
            if player not in self.living:
                why = f"went out in episode {self.out[player]}" if player in self.out else "has not joined the season"
                mend = "Correct the earlier episode, or the Players tab of this match."
                raise Contradiction(f"{player} plays in this match, but {why}. {mend}", fixture, "Match")
        return result

    def _side_match(self, episode: Episode, fixture: Fixture, result: MatchResult) -> Ending | None:
        """Follow a Death Match or a game of the final.

        An episode's transfers may come before this match or after it. Its opening balances tell which.
        """
        while self._due and any(self.garnets[player] != garnets for player, garnets in result.began_with.items()):
            self._make_transfers([self._due.popleft()])
        return self._count(episode, fixture, result)

    def _count(self, episode: Episode, fixture: Fixture, result: MatchResult) -> Ending | None:
        """Reconcile a match with the season, and take in its garnets if it has finished."""
        for player, began_with in result.began_with.items():
            if began_with != self.garnets[player]:
                self.findings.append(mismatch(fixture, player, began_with, self.garnets[player]))
                self.mismatched.append(fixture)
        ending, cause = result.ending, self._numbered(f"{fixture.stage} {self._now}")
        if ending is None or ending.question:
            episode.playing = episode.playing or fixture
        if ending is None:
            return None
        episode.title = episode.title or result.title
        episode.leavers += ending.left
        for old, new in result.substitutes.items():
            self._substitute(episode, old, new)
        before = self.garnets.balances.copy()
        for source, target, garnets, reason in ending.payments:
            self.garnets.pay(self._now, source, target, garnets, f"{result.title}: {reason}")
        for player in result.opening:
            if (change := self.garnets[player] - before[player]) and player not in ending.left:
                self._state(cause, player, posts.match_takings(result.title, change))
        return ending

    def _substitute(self, episode: Episode, old: Player, new: Player) -> None:
        if new not in self.players:
            self.players.insert(self.players.index(old) + 1, new)
        self.out.pop(new, None)
        episode.duel = tuple(new if player == old else player for player in episode.duel)
        self._put_out(episode, old, Fate.REPLACED, new, "a substitute takes the seat")
        self._say(f"substitute {self._now} {old}", None, [f"{new} takes {old}'s place in the season."])
        self._state(f"substitute {self._now} {old}", new, f"You take {old}'s place in the season.")

    def _make_due_transfers(self) -> None:
        self._make_transfers(self._due)
        self._due.clear()

    def _make_transfers(self, rows: Iterable[Transfer]) -> None:
        for row in rows:
            if refusal := self._refusal(row):
                self.findings.append(Finding("illegal", f"{refusal} Correct the row, or delete it.", row, "Garnets"))
                continue
            self.garnets.pay(row.episode, row.source, row.target, row.garnets, row.reason or "transfer")
            cause = self._numbered(f"transfer {row.episode} from {row.source} to {row.target}")
            for party in _parties(row):
                self._state(cause, party, posts.transfer(row, party))

    def _refusal(self, row: Transfer) -> str | None:
        if row.source == row.target:
            return "Garnets cannot go from someone to themselves."
        if not row.garnets:
            return "A transfer must be of 1 garnet or more."
        if absent := [party for party in _parties(row) if party not in self.living]:
            return f"{absent[0]} is not in the season in episode {row.episode}."
        if row.source != BANK and (held := self.garnets[row.source]) < row.garnets:
            return f"{row.source} has only {counted(held, 'garnet')} at that point."
        return None

    def _announce(self, *, undated_too: bool = False) -> None:
        """Say the announcements that are due. Each is known by its words, so sorting the tab changes nothing."""
        waiting, self._unannounced = self._unannounced, []
        for row in waiting:
            if undated_too if row.round is None else row.round <= self._now:
                cause = self._numbered(f"announcement {sha256(row.text.encode()).hexdigest()[:12]} to {row.player}")
                self._say(cause, row.player, as_blocks([row.text]))
            else:
                self._unannounced.append(row)

    def _numbered(self, cause: str) -> str:
        self._causes[cause] += 1
        return f"{cause} #{self._causes[cause]}"

    def _state(self, cause: str, player: Player, news: str) -> None:
        self._say(cause, player, [posts.statement(news, self.garnets[player])])

    def _say(self, cause: str, to: Player | None, body: Iterable[Block]) -> None:
        self.posts[Cause(cause), to] = SeasonMessage(self._now, tuple(body))


def _duellists(episode: Episode, fixture: Fixture, result: MatchResult) -> tuple[Player, ...]:
    """The two players of a Death Match: the pair that the main match named, or else whichever two play it."""
    players = tuple(result.began_with)
    if len(players) != 2 or set(players) != set(episode.duel or players):
        pair = listing(episode.duel) or "two players"
        text = f"This Death Match is between {listing(players)}, and should be between {pair}. Delete its row."
        raise Contradiction(text, fixture, "Match")
    return episode.duel or players


def _parties(row: Transfer) -> Sequence[Player]:
    return [Player(account) for account in (row.source, row.target) if account != BANK]
