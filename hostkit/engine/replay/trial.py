"""A trial close: how the open round would be judged if it closed now."""

from dataclasses import dataclass, field

from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import Play, Script
from hostkit.kit import Player, Stop
from hostkit.kit.game_log import Refused, Slip
from hostkit.kit.tabs import Tab


@dataclass
class Trial:
    sent: dict[tuple[Tab, Player], list[Play]]
    missing: dict[Player, list[Tab]]
    refused: dict[int, Refused]
    """Of the rows sent, by record."""
    slips: list[Slip]
    stop: Stop | None
    notes: dict[int, str] = field(default_factory=dict)
    """What the game says of legal rows in their receipts, by record."""

    def has_legal(self, tab: Tab, player: Player) -> bool:
        """Whether any of a player's rows in a sealed tab would count."""
        return any(play.submission.id not in self.refused for play in self.sent.get((tab, player), ()))

    @property
    def defaults_exist(self) -> bool:
        return not any(tab.owed == "always" for tabs in self.missing.values() for tab in tabs)


def try_closing(script: Script) -> Trial:
    """Close the open round on a replay of its own, which is then thrown away."""
    replay = Replay(script)
    known_slips = len(replay.log.slips)
    trial = Trial(replay.sealed_plays(), replay.judge(), {}, [], None)
    if trial.defaults_exist and not replay.turns.owed:
        try:
            replay.close(trial.missing)
        except Stop as stop:
            trial.stop = stop
    ids = {play.submission.id for plays in trial.sent.values() for play in plays}
    trial.refused = {id: refused for id, refused in replay.log.refused.items() if id in ids}
    trial.notes = replay.log.notes
    # A warning about no row in particular may only reflect that the round is far from complete.
    trial.slips = [slip for slip in replay.log.slips[known_slips:] if script.record_id(slip.row) in ids]
    return trial
