#!/bin/sh
# Opens hostkit's desk on macOS or Linux. This file finds a Python, and tools/launch.py does the rest.

fail() {
    printf '%s\n' "$@" >&2
    if [ -t 0 ]; then
        printf '\nPress Enter to close this window.' >&2
        read -r _
    fi
    exit 1
}

launch=$(dirname -- "$0")/tools/launch.py
[ -f "$launch" ] || fail "This file needs the rest of hostkit beside it. Unpack the whole zip, and start it from there."

# uv installs itself here, and a desktop learns of that only at the next login.
PATH=$PATH:$HOME/.local/bin
uv_python() { uv run --no-project --python '>=3.11' python -I "$@"; }
# If uv has no Python, it fetches one here, and shows its progress.
if command -v uv >/dev/null && uv_python -c pass; then
    uv_python "$launch" "$@" || fail
    exit
fi

for python in python3 python python3.14 python3.13 python3.12 python3.11; do
    # Apple's own is too old, or only offers to install the developer tools.
    [ "$(command -v "$python")" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && continue
    "$python" -I -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || continue
    if "$python" -I -c 'import ensurepip, venv' 2>/dev/null; then
        "$python" -I "$launch" "$@" || fail
        exit
    fi
    lacks_venv=yes
done

[ -z "$lacks_venv" ] || fail "This computer's Python lacks its venv module, which hostkit needs." \
    "On Debian or Ubuntu, run: sudo apt install python3-venv" \
    "Then start this file again."
fail "hostkit needs Python 3.11 or newer, and this computer has none, or an older one." \
    "Get it from https://www.python.org/downloads/ and install it. Then start this file again."
