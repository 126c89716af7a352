"""The journal: an append-only account of what has been read, resolved and said.

`journal` writes the entries and `state` adds them up. `chain` keeps them in a tab, and `encoding` spells their
messages. Format 2 only adds to format 1. A workbook of any released format must open in every later release, as those
in `tests/formats/` prove. A newer one is refused.

An entry's id is its position, counted from 1. A field whose value would be null is left out. The entries are:

run (number, format, command, at)
    The entries up to the next `run` were written together.
setup (settings, cells, rules, salt)
    Every setting and ruling, defaults included; what was typed for each; the game's rules version; and 128 secret bits
    drawn at the start. The last one holds. The commitment is made from the first, with the setup rows of its run.
row (tab, row, reading, typed, round)
    A row of any other input tab. `reading` has its values in their standard spelling, and `typed` the cells that were
    spelled otherwise. A submission has the `round` in which it is dealt with, and is not entered until then.
    An Inbox message is entered as the rows that it was read as. Each has `Inbox` in its `typed`: JSON of the message's
    own `row`, and which `part` this is `of` how many, with the id of its `heard` entry if it has one.
row (the same, replaces, new_terms)
    An edit, which keeps the id and the turn of the entry that it replaces. From format 2, `new_terms` marks an instant
    row whose values changed, so that an offer cannot be accepted in that run.
row (removes)
    The row was deleted or voided.
heard (row, message, fate, rows, remark), from format 2
    An Inbox message that was not a plain move. It was `proposed` as these rows, `read` as them from shorthand, `asked`
    about, `answered`, a `request` or `chat`.
settled (heard, fate, remark), from format 2
    That message was `confirmed` or `dismissed`, or is `gone` from the tab.
default (round, or removes), from format 2
    The turn that was open got its default move, or an undo took that entry back.
supplied (round, values), from format 2
    What a `custom` game's formulas gave for the round. The last one holds.
close (round, facts)
    The round closed, with this result. An amendment writes it again.
reopen (round, withdraws)
    The round is open again, and these `said` entries are taken back.
said (kind, round, cause, to, preface, body)
    A message, word for word. Its kind is `message`, `notice` (a receipt, a deadline or a reminder), `correction` or
    `retraction`.
tabs (names)
    These tabs are hostkit's to rewrite.
home (place, moved)
    The path or link of the original workbook, and whether it had another before.
prepared (season, players)
    The match was made early. It takes its players from this season when it starts: those listed who are still in, or
    else all.
mail (key)
    The secret from which the code on each player's sheet is made.
seen (player, form, round, took, forgot, unread)
    A player's sheet, or their responses to forms, were collected. Rows are named by their tab and a hash, and `unread`
    lists the tabs that could not be read.
release (through)
    Messages up to this id may be on players' sheets.
discord (key)
    The name under which the host's computer keeps this match's webhooks and its log of posts.
connection (server, links, waiting, reminders, hosts), from format 2
    The bot's server, and each audience's channel, as `Connection` has them. The last one holds, and one with no
    fields ends the connection.
channel (channel, round, took, flags, passed, behind), from format 2
    A player's channel was read. `ChannelLog` has the sum of these, and holds digests in place of the messages' words.
sent (fate, said)
    These messages were `posted` to Discord, `pasted` by the host, `skipped` as out of date, or posted and `voided`.
unsent (said)
    These messages were marked as `pasted`, and the host has taken the mark off.

A season's journal has `run`, `said`, `tabs` and the entries for posting, with episodes for rounds, and two of its own:

season rows (tab, rows)
    All of an input tab, in its standard spelling. The last one for each tab holds.
result (match, result)
    What was last read from the match in that cell: its `title`, `opening` balances, `substitutes` and `ending`, which
    is null until it has finished.

These rules hold for all who use it:

- A row is known by its tab and its cells, so sorting is harmless. Unchanged cells keep their stored reading, so a new
  alias or a better parser cannot alter the past. The open round is written into a blank `Round` cell in the same
  commit, because content alone cannot tell which round an edited row came from.
- A message is known by its audience and its `Cause`, such as `start`, `open N`, `row ID`, `close N` or `receipt N`.
  A cause that has been spoken of is never published again, and old text always comes from the journal.
- Rows, messages and facts keep the names of their time. When a substitute takes a seat, the replay plays the closed
  rounds again under the new name. A corrected name takes over the old one's seat, rows and DMs. It is known by its
  alias or, if it is the only one, by standing in the same row.
- Replayed facts must equal each close's. If a fixed rule makes them differ, the match stops as for an edit, until the
  host amends.
"""

from hostkit.engine.journal.heard import Heard, HeardFate
from hostkit.engine.journal.journal import Journal
from hostkit.engine.journal.mailbox import Mailbox
from hostkit.engine.journal.values import Close, Prepared, Record, SaidEntry, SaidKind, SentFate

__all__ = [
    "Close",
    "Heard",
    "HeardFate",
    "Journal",
    "Mailbox",
    "Prepared",
    "Record",
    "SaidEntry",
    "SaidKind",
    "SentFate",
]
