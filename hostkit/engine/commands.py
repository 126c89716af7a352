"""What a run is for. The journal keeps the name of each one that writes."""

from typing import Literal

Command = (
    Literal["start", "check", "sync", "remind", "resolve", "undo"]
    | Literal["post", "record", "handout", "outbox", "connect", "webhooks"]
    | Literal["copy", "claim", "restore", "export", "audit", "recap", "season"]
)
