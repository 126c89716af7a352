"""From a message as it was typed to the words that its author stands by."""

import re

from hostkit.kit.phrases import Unclear
from hostkit.kit.words import tidy

_DISOWNING_TAG = re.compile(r"\[(/?)(?:quote|s|strike|del)(?:[= ][^\[\]]*)?\]", re.IGNORECASE)
# A spoiler's title stays, since it may say something: [spoiler=not final].
_SPOILER_TITLE = re.compile(r'\[spoiler="?([^\[\]"]*)"?\]', re.IGNORECASE)
_STYLE_TAG = re.compile(
    r"\[/?(?:[biu*]|code|center|indent|spoiler|(?:colou?r|size|font|list|user)(?:=[^\[\]]*)?)\]",
    re.IGNORECASE,
)
# Any other code stays, and is asked about like the emoji that it stands for.
_FRIENDLY_FACE = re.compile(
    r":(?:pray|smile|slight_smile|grin|blush|sunglasses|sweat_smile|fingers_crossed|four_leaf_clover|tada):|\^_?\^"
)
_TICKED, _UNTICKED = r"[\[(] ?[xX\u2713\u2714] ?[\])]|\u2611\ufe0f?", r"\[[ _]?\]|\([ _]?\)|[\u2610\u2b1c\u25a1\u25fb]"
_BALLOT_LINE = re.compile(rf"^[-*\u2022 ]*(?:{_TICKED}|(?:{_UNTICKED})(?:(?!{_TICKED}).)*(?<!:)$)", re.MULTILINE)
# A lone star marks a correction: "*7", or "5 on B*".
_STARRED = re.compile(r"(?<!\S)\*\w|^.*\w\*$", re.MULTILINE)
_HEADING_MARK = re.compile(r"^-?#+ ", re.MULTILINE)
_LIST_NUMBER = re.compile(r"^([0-9]{1,2})[.)] |(?<= )([0-9])\) ", re.MULTILINE)


def own_words(message: str) -> str:
    """The message without its styling, its quotes and whatever is struck out or left unticked."""
    text = "\n".join(map(tidy, message.splitlines()))
    text = _SPOILER_TITLE.sub(r" \1 ", text)
    text = _STYLE_TAG.sub(" ", _without_struck(_without_disowned(_HEADING_MARK.sub("", text))))
    text = _without_unticked(_FRIENDLY_FACE.sub(" ", text)).replace("(edited)", " ")
    if text.count("*") == 1:
        text = _STARRED.sub(lambda line: f" correction: {line[0].replace('*', '')}", text)
    # A form may be sent with a line left blank, and "Range:" buys nothing.
    if text.rstrip(" \n*_`|").endswith((":", "-", "=")):
        raise Unclear("It seems to break off.")
    return _without_numbering(_without_opening_quote([line.strip() for line in text.split("\n")]))


def _without_disowned(text: str) -> str:
    kept, depth, start = [], 0, 0
    for tag in _DISOWNING_TAG.finditer(text):
        if depth == 0:
            kept.append(text[start : tag.start()])
        depth += -1 if tag[1] else 1
        start = tag.end()
        if depth < 0:
            break
    if depth:
        raise Unclear("A quote or a struck-out part has only one of its two tags.")
    return " ".join([*kept, text[start:]])


def _without_struck(text: str) -> str:
    pieces = text.split("~~")
    if len(pieces) % 2 == 0:
        raise Unclear("A struck-out part is never closed.")
    return " ".join(pieces[::2])


def _without_unticked(text: str) -> str:
    """A ballot's ticked lines, without their boxes. An empty box elsewhere may belong to the words on either side."""
    text = _BALLOT_LINE.sub("", text)
    if re.search(_UNTICKED, text):
        raise Unclear("It is not clear which part is left unticked.")
    return text


def _without_opening_quote(lines: list[str]) -> str:
    """Further down, a `>` may as well continue a list, so it is left to be read or asked about."""
    for number, line in enumerate(lines):
        if line and not f"{line} ".startswith("> "):
            return "\n".join(lines[number:])
    return ""


def _without_numbering(text: str) -> str:
    """Numbers that count 1, 2, 3 down a list add nothing to its order. Any others may be meant."""
    numbers = [int(item[1] or item[2]) for item in _LIST_NUMBER.finditer(text)]
    is_list = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return _LIST_NUMBER.sub("\n", text) if is_list else text
