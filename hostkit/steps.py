"""Advice as data: words for the host, with the actions that a front end can offer for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self


@dataclass(frozen=True)
class Action:
    """A call to the library, by the name and the keyword arguments of a workbook's method or else of a function.

    Where the call needs an argument that is None, the host supplies it.
    After `open` or `load_game`, repeat the call that stopped.
    """

    name: str
    book: str | None = None
    """The workbook that it is for. None stands for the one in hand."""
    arguments: Mapping[str, object] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Step:
    """A line of advice. Where the library can carry it out, `action` says how."""

    text: str
    action: Action | None = None


class Advice(str):
    """The words of some steps, a line to each, which goes wherever text does and keeps its `steps`.

    Formatting or joining it gives plain text. To add words and keep the actions, make another `Advice` of the parts.
    """

    steps: tuple[Step, ...]

    def __new__(cls, *parts: str | Step) -> Self:
        steps = tuple(step for part in parts for step in steps_of(part))
        advice = super().__new__(cls, "\n".join(step.text for step in steps))
        advice.steps = steps
        return advice


def advise(text: str, name: str, book: str | None = None, /, **arguments: object) -> Advice:
    """One step, whose last sentence says in words what the action of this name does."""
    return Advice(Step(text, Action(name, book, arguments)))


def advise_new(text: str) -> Advice:
    """A step that makes a match, whose game, place and players are for the host to supply."""
    return advise(text, "new", game=None, book=None, players=None)


def with_prefix(words: str, steps: Sequence[Step]) -> Advice:
    """The steps, with these words at the start of their first line."""
    return Advice(*(replace(first, text=f"{words} {first.text}") for first in steps[:1]), *steps[1:])


def steps_of(words: str | Step) -> tuple[Step, ...]:
    """The steps of some advice. Plain text has one for each line, with no action."""
    if isinstance(words, Step):
        return (words,)
    return words.steps if isinstance(words, Advice) else tuple(map(Step, words.splitlines()))
