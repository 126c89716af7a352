"""The script that a bot's process runs: it shows the bot the earlier rounds again, and then asks for its move.

It is started for every move, so it imports nothing of hostkit and little else.
"""

import io
import json
import operator
import os
import reprlib
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

QUESTION = "question.json"
REPLY = "reply.json"
PROGRESS = "progress"
"""Grows by a byte for each earlier round that the bot has been shown."""
_LONGEST_ANSWER = 10_000
_LONGEST_ERROR = 200


class NotABot(Exception):
    """The file has no one class to play. The message completes a sentence about the bot."""


class _NoInput(io.TextIOBase):
    def read(self, size: int | None = -1) -> NoReturn:
        raise EOFError("a bot has no input to read")

    readline = read


def load_bot(file: Path, controller: type) -> type:
    """The file's class with a `main`. It may name the controller's class without importing it."""
    module = _load(file, "__bot__", {controller.__name__: controller})
    own = {each for each in vars(module).values() if isinstance(each, type) and each.__module__ == module.__name__}
    playable = {each for each in own if callable(getattr(each, "main", None))}
    bots = playable - {base for each in playable for base in each.__mro__[1:]}
    if not bots:
        raise NotABot("has no class with a method main(self, ct).")
    if len(bots) > 1:
        names = ", ".join(sorted(each.__name__ for each in bots))
        raise NotABot(f"has several classes with a method main ({names}), and must have only one.")
    return bots.pop()


def _load(file: Path, name: str, given: dict[str, object]) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(given, __file__=str(file))
    exec(compile(file.read_bytes(), str(file), "exec"), vars(module))
    return module


def _play(question: dict[str, Any]) -> dict[str, object]:
    file = Path(question["bot"])
    controller = getattr(_load(Path(question["controller_file"]), "__controller__", {}), question["controller"])
    sys.stdin = _NoInput()
    sys.path.append(str(file.parent))
    try:
        with Path(PROGRESS).open("ab", buffering=0) as progress:
            bot = load_bot(file, controller)()
            for view in question["earlier"]:
                # That round's move has been made, so all that matters is what the bot remembers of it.
                with suppress(Exception, SystemExit):
                    bot.main(controller(view))
                progress.write(b".")
        answer = bot.main(controller(question["view"]))
    except NotABot as error:
        return {"trouble": str(error)}
    except BaseException as error:
        return {"trouble": _crash(error, file)}
    return _reply(answer)


def _reply(answer: object) -> dict[str, object]:
    """An answer that JSON cannot carry goes as null. Whole numbers of other types, such as NumPy's, go as ints."""
    shown = "a value too large to show"
    try:
        shown = reprlib.repr(answer)
        text = json.dumps(answer, default=operator.index)
    except (TypeError, ValueError, RecursionError):
        text = "null"
    return {"answer": json.loads(text) if len(text) <= _LONGEST_ANSWER else None, "shown": shown[:_LONGEST_ERROR]}


def _crash(error: BaseException, file: Path) -> str:
    """What was raised, and the last line of the bot's own file on the way there."""
    line, detail, step = None, str(error), error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == str(file):
            line = step.tb_lineno
        step = step.tb_next
    if isinstance(error, SyntaxError) and error.filename == str(file):
        line, detail = error.lineno, error.msg
    what = f"{type(error).__name__}: {detail[:_LONGEST_ERROR]}" if detail else type(error).__name__
    verb = "quit" if isinstance(error, SystemExit) else "crashed"
    return f"{verb}{f' on line {line}' if line else ''} with {what.rstrip('.')}."


def main() -> None:
    # Settled first, since the bot may change the working folder.
    reply = Path(REPLY).absolute()
    reply.write_text(json.dumps(_play(json.loads(Path(QUESTION).read_bytes()))), encoding="ascii")
    # An ordinary exit would wait for any thread that the bot has left running.
    os._exit(0)


if __name__ == "__main__":
    main()
