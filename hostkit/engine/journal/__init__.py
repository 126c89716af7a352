"""The journal: an append-only account of what has been read, resolved and said. See docs/journal.md."""

from hostkit.engine.journal.heard import Heard, HeardFate
from hostkit.engine.journal.journal import Close, Fate, Journal, Mailbox, Prepared, Record, Said

__all__ = ["Close", "Fate", "Heard", "HeardFate", "Journal", "Mailbox", "Prepared", "Record", "Said"]
