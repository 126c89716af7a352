"""The phrases that follow from a row class alone, and those for a gift of garnets."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from hostkit.kit import Choice, Game, Kind, ListOf, Player, Text, Whole
from hostkit.kit.kinds import PlayerName, YesNo
from hostkit.kit.phrases import Cells, Phrase, Phrasebook, Said
from hostkit.kit.rows import Column
from hostkit.kit.tabs import Tab
from hostkit.parsing.freetext.tokens import pattern_for
from hostkit.parsing.standard import Transfer

_PASS = "pass | skip [<cue>] | [<cue>] nothing | no <cue> | <sit_out>"


def completed(book: Phrasebook, tab: Tab) -> Phrasebook:
    """A game's phrasebook, which may be empty, together with all that the tab itself tells."""
    # An optional column is the host's: no player may claim in a message that both sides have agreed.
    columns = [each for each in tab.row.columns if not each.optional]
    named = " | ".join(map(pattern_for, names(tab)))
    again = f"(change | update | switch) my ({named}) to" if tab.one_row else f"(<ordinal> | another) ({named})"
    return replace(
        book,
        phrases=(*book.phrases, *(_phrases(tab, columns) if book.derived else ())),
        example=book.example or _example(tab, columns),
        cue=" | ".join(filter(None, (book.cue, named, again))),
        kinds={each.name: _item_kind(each.kind) for each in columns} | dict(book.kinds),
    )


def names(tab: Tab) -> tuple[str, str]:
    plural = tab.name.casefold()
    return plural, re.sub("(?:(?<=[sc]h|ss)|(?<=x))es$|(?<!s)s$", "", re.sub("ies$", "y", plural))


def _item_kind(kind: Kind[Any]) -> Kind[Any]:
    return kind.item if isinstance(kind, ListOf) else kind


def _phrases(tab: Tab, columns: list[Column]) -> Iterator[Phrase]:
    labelled = [_labelled(each) for each in columns]
    bare = [f"[<on> | with] [the] {_slot(each)}" for each in columns if _speaks_for_itself(each, columns)]
    cell = " | ".join(labelled + bare)
    if not columns:
        yield Phrase("[a] (<cue>)")
    elif not tab.one_row:
        yield Phrase(f"({cell}) ([<and>] ({cell}))*", cued=tab.owed == "no")
        # A form names its columns, and so needs no heading.
        line = " | ".join(f"{pattern_for(each.header)} : {_slot(each)}" for each in columns)
        yield Phrase(f"({line}) <next> ({line}) (<next> ({line}))*")
    else:
        yield from map(Phrase, labelled)
        yield from (Phrase(each, cued=tab.owed == "no" or len(columns) > 1) for each in bare)
        if all(isinstance(each.kind, Whole) and each.default == 0 for each in columns):
            yield Phrase(f"({_PASS}) " + " ".join(f"{{{each.name}=0}}" for each in columns))


def _slot(column: Column) -> str:
    slot = f"{{{column.name}}}"
    return f"{slot} ([, | > | then] {slot})*" if isinstance(column.kind, ListOf) else slot


def _labelled(column: Column) -> str:
    label, slot = pattern_for(column.header), _slot(column)
    if isinstance(column.kind, Whole):
        return f"[on] {label} [x | \u00d7 | gets | for | is] {slot} | {slot} [<on>] {label}"
    if column.kind.choices:
        return f"{label} [is] {slot} | [<on>] [the] {slot} {label}"
    return f"{label} [is] {slot}"


def _speaks_for_itself(column: Column, columns: list[Column]) -> bool:
    """Whether a value can go without its header, since no other column could hold it."""
    kind = _item_kind(column.kind)
    others = [_item_kind(each.kind) for each in columns if each is not column]
    if isinstance(kind, Whole | PlayerName):
        return not any(isinstance(other, type(kind)) or isinstance(kind, type(other)) for other in others)
    is_vocabulary = isinstance(kind, Choice) and not isinstance(kind, YesNo)
    return is_vocabulary and not any(set(kind.choices) & set(other.choices) for other in others)


def _example(tab: Tab, columns: list[Column]) -> str:
    cells = ", ".join(f"{_label(each)} {_sample(_item_kind(each.kind))}" for each in columns)
    return f"{names(tab)[1]}: {cells}".removesuffix(": ")


def _label(column: Column) -> str:
    """Text of several words can be read only after a colon."""
    return column.header.casefold() + (":" if isinstance(column.kind, Text) and column.kind._takes_sentences else "")


def _sample(kind: Kind[Any]) -> str:
    if kind.choices:
        return kind.choices[0]
    if isinstance(kind, Whole):
        return str(kind.least or 1)
    return "Sam" if isinstance(kind, PlayerName) else "..."


def _gift(said: Said) -> Iterator[Cells]:
    targets, sums = said.all("target"), said.all("garnets")
    for target, garnets in zip(targets, sums * len(targets) if len(sums) == 1 else sums, strict=True):
        yield {"source": said.author, "target": target, "garnets": garnets}


def _gift_example(game: Game[Any], player: Player) -> str | None:
    gifts = (f"give {other} 1 garnet" for other in game.host.present if other != player)
    return next(gifts, None) if game.host.garnets(player) and not game.gift_refusal else None


GIFTS = Phrasebook(
    Transfer,
    (
        Phrase("[<gift>] <sum> ([over] to | for | :) {target} (<and> {garnets} to {target})*", _gift, gives=True),
        Phrase(
            "<gift> [to] {target} [back | ,] <sum> [back] | to {target} : <sum> | {target} gets <sum> from me", _gift
        ),
        Phrase("[<gift>] <sum> each to <several> | <gift> <sum> to <several> each", _gift, gives=True),
        Phrase("<gift> <several> <sum> each", _gift),
    ),
    example="give Sam 2 garnets",
    own_example=_gift_example,
    terms={
        "gift": "<give> | gift | transfer | donate | pass | slide | wire | toss | tip | repay",
        "several": "{target} <and> {target} (<and> {target})*",
        # The unit is a must: "give Bo 2" may be about chips or coins.
        "sum": "({garnets} [of my] | a {garnets=1}) (garnet | garnets)",
    },
    kinds={"target": PlayerName(), "garnets": Whole()},
    derived=False,
)
