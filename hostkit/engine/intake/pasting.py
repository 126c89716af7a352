"""Adding a stretch of a Discord conversation to the Inbox, each message once."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from hostkit.engine.journal import Journal
from hostkit.engine.replay.script import in_zone, stated_time
from hostkit.errors import UsageError
from hostkit.kit import Player, counted, listing
from hostkit.kit.tabs import PLAYER
from hostkit.kit.words import quoted, tidy
from hostkit.parsing.incoming import Incoming, add_message
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.messages import MESSAGE, all_messages
from hostkit.parsing.players import require_player
from hostkit.parsing.standard import INBOX
from hostkit.parsing.table import Line
from hostkit.parsing.transcript import split_transcript
from hostkit.report import Problem

_ALIAS = re.compile("[^,;>]+")
"""A name that a list of aliases would not split."""


def add_messages(inputs: Inputs, journal: Journal, incoming: Incoming, now: datetime) -> list[Line]:
    """Append what the host has handed over: one player's message, or text with Discord's names and times.

    If the host names the player, nothing is entered as anyone else's, whatever the text says.
    """
    if incoming.player is None and incoming.time is not None:
        raise UsageError("A time goes with one player's message. Name the player.", arguments=("player",))
    paste = _Paste(inputs, journal, incoming, now)
    if incoming.player is not None and (incoming.time is not None or not paste.is_conversation):
        return [add_message(inputs, incoming, now)]
    return paste.add()


class _Paste:
    def __init__(self, inputs: Inputs, journal: Journal, incoming: Incoming, now: datetime) -> None:
        self._inputs, self._journal, self._incoming, self._now = inputs, journal, incoming, now
        self._zone = inputs.time_zone
        self._named = None if incoming.player is None else require_player(incoming.player, inputs.roster)
        self._opening, self._messages = split_transcript(incoming.message)

    @property
    def is_conversation(self) -> bool:
        """Whether it begins with a name and a time, and has a message by the named player."""
        return not self._opening and any(each.author(self._inputs.roster) == self._named for each in self._messages)

    def add(self) -> list[Line]:
        if not any(each.name for each in self._messages):
            text = 'Name the player, or copy the text together with its lines such as "Ann \u2014 Today at 9:14 PM".'
            raise UsageError(text, arguments=("player",))
        known, added, repeats, stale = self._known(), [], 0, 0
        for player, time, is_dated, lines in list(self._by_players()):
            minute = in_zone(time, self._zone).replace(second=0)
            # With no date, the same text is put on another day when it is pasted tomorrow.
            earlier = [texts for at, texts in known[player].items() if at == minute or _alike(at, minute, is_dated)]
            if not (lines := _not_among(lines, earlier)):
                repeats += 1
            elif self._is_before_round(minute):
                stale += 1
            else:
                message = Incoming(player, "\n".join(lines), time, self._incoming.round)
                added.append(add_message(self._inputs, message, self._now, once=False))
        if repeats:
            self._warn(f"Left out, as added before: {counted(repeats, 'message')}.")
        if stale:
            advice = "To count one in the open round, add its words alone, with no name and time over them."
            self._warn(f"Left out, as sent before the last close: {counted(stale, 'message')}. {advice}")
        return added

    def _by_players(self) -> Iterator[tuple[Player, datetime, bool, list[str]]]:
        """Each message that may be entered, with whether Discord gave its day. The host is told of the rest."""
        strangers, latest = [], dict[Player, datetime]()
        for each in (each for each in self._messages if each.lines):
            player = each.author(self._inputs.roster)
            if player is None and _ALIAS.fullmatch(each.bare_name):
                self._inputs.strangers.append(each.bare_name)
            if player is None or self._named not in (None, player):
                strangers.append(quoted(each.name))
                continue
            time = each.sent(self._now, self._zone)
            moment = in_zone(time, self._zone)
            if moment < latest.setdefault(player, moment):
                raise UsageError(
                    f"Nothing was added. {player}'s message at {each.clock} stands below a later one, so that line "
                    "may have been typed inside a message. Look at it in Discord, and add the messages one by one."
                )
            latest[player] = moment
            yield player, time, bool(each.day), each.lines
        if self._opening:
            self._warn(f"Left out, since no name and time stand over it: {quoted(' '.join(self._opening))}.")
        if strangers:
            advice = "If one is a player's name in Discord, add it to their Aliases, and paste the text again."
            self._warn(f"Left out: the messages under {listing(dict.fromkeys(strangers))}. {advice}")
        if any(moment > self._now for moment in latest.values()):
            self._warn(f"A time is still to come in {self._zone}. Discord's times are read in the match's time zone.")

    def _known(self) -> dict[str, dict[datetime, list[list[str]]]]:
        """The lines of each timed message by player and minute, with those that are void or have been reworded."""
        messages = list(all_messages(self._inputs.tables[INBOX.name], self._inputs.roster).values())
        messages += [each.message for each in self._journal.heard.values() if each.fate == "gone"]
        known: dict[str, dict[datetime, list[list[str]]]] = defaultdict(lambda: defaultdict(list))
        for message in messages:
            if time := stated_time(message, self._zone):
                lines = [line for line in map(tidy, message.get(MESSAGE, "").splitlines()) if line]
                known[message.get(PLAYER.header, "")][time.replace(second=0)].append(lines)
        return known

    def _is_before_round(self, minute: datetime) -> bool:
        closes = self._journal.closes
        return self._incoming.round is None and bool(closes) and minute < closes[max(closes)].at.replace(second=0)

    def _warn(self, text: str) -> None:
        self._inputs.warnings.append(Problem("warning", text, INBOX.name))


def _alike(known: datetime, new: datetime, is_dated: bool) -> bool:
    return not is_dated and known.time() == new.time()


def _not_among(lines: list[str], earlier: list[list[list[str]]]) -> list[str]:
    """What is left of a message once those that it begins with are taken off, and used up.

    Discord puts a player's next messages under the same heading, so a later copy may be a longer one.
    """
    for texts in earlier:
        while lines and (text := next((t for t in texts if t and t[: len(lines)] == lines[: len(t)]), None)):
            texts.remove(text)
            lines = lines[len(text) :]
    return lines
