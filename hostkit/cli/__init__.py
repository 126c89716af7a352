"""The `hostkit` command: arguments in, one call, words out."""

import gc
import io
import os
import sys

from hostkit.cli.commands import hostkit_command


def main() -> None:
    # A run is short and makes many small objects, none of them garbage: collecting only costs time.
    gc.disable()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a redirected stream a code page that lacks most players' names.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        hostkit_command(prog_name="hostkit", windows_expand_args=False)
    except Exception as error:
        if os.environ.get("HOSTKIT_DEBUG"):
            raise
        print(
            f"hostkit has hit a fault of its own ({type(error).__name__}: {error}). The workbook is whole: a run "
            "writes all or nothing.\nNext: please report this, with the details that you get by setting "
            "HOSTKIT_DEBUG=1 and running the command again.",
            file=sys.stderr,
        )
        sys.exit(3)
    finally:
        # Python collects once more on its way out, unless there is nothing left to look at.
        gc.freeze()
