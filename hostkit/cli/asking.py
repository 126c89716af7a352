"""Questions for the host. Unlike click's, they tell a closed input, which gives None, from Ctrl+C."""

import sys
from collections.abc import Sequence
from typing import TypeVar

import click

_Word = TypeVar("_Word", bound=str)

# At a hidden prompt on Windows, Ctrl+V types this character and pastes nothing.
_CTRL_V = "\x16"


def choice(question: str, words: Sequence[_Word]) -> _Word | None:
    """Ask for one of the words, or its first letters. There is no default, so a stray Enter sends nothing."""
    while (answer := line(f"{question} [{'/'.join(words)}]")) is not None:
        if len(fits := [word for word in words if word.startswith(answer.casefold())]) == 1:
            return fits[0]
    return None


def yes_or_no(question: str) -> bool | None:
    return None if (answer := choice(question, ("yes", "no"))) is None else answer == "yes"


def secret(question: str, *, optional: bool = False) -> str | None:
    """Ask for text without showing it."""
    if not _is_terminal():
        return line(f"{question}:")
    prompt = f"{question} (it stays hidden; press Enter after)"
    typed = str(click.prompt(prompt, default="" if optional else None, show_default=False, hide_input=True))
    return typed and (typed.replace(_CTRL_V, "") or clipboard() or "")


def clipboard() -> str | None:
    """The text on the clipboard, or None if it cannot be read on this computer."""
    import pyperclip

    try:
        return pyperclip.paste()
    except pyperclip.PyperclipException:
        return None


def line(prompt: str) -> str | None:
    """Ask for a line of text."""
    click.echo(f"{prompt} ", nl=False)
    typed = sys.stdin.readline() if sys.stdin else ""
    if not typed or not _is_terminal():
        click.echo()
    return typed.strip() if typed else None


def _is_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())
