"""What the host is told about copies of a workbook."""

from hostkit.render.advice import command

SEED_REUSED = (
    "This seed was drawn for an earlier match, so the deal and its secrets are that match's. If any player knows "
    "them, send nothing from this workbook, and make a fresh one with `hostkit new`."
)


def only_a_copy(book: str, home: str) -> str:
    return (
        f"The match is hosted from {home}, so this is a copy for practice: it collects nothing from players, and "
        f"delivers nothing to them. If the match has moved here, run {command('claim', book)}."
    )


def go_on(book: str) -> str:
    return f"To go on without what is listed, run {command('claim', book, '--drop-lost')}."


def older_copy(book: str) -> str:
    restore = f"run {command('restore', book)}, which takes the newer workbook from the backups"
    if "://" in book:
        restore = "restore the newer version under File > Version history"
    return (
        "Nothing was written, since an older copy has replaced this workbook.\n"
        f"To get back what it lacks, {restore}.\n{go_on(book)}"
    )


def behind_original(book: str, home: str) -> str:
    return (
        f"Nothing was written, since the match has gone further in {home}.\n"
        f"To keep what this copy lacks, host from there, or copy that workbook again.\n{go_on(book)}"
    )


def claimed(book: str, old_home: str | None, *, dropped: bool) -> str:
    steps = ["This workbook is now the original."]
    if old_home:
        steps.append(f"{old_home} is now a copy for practice.")
    if dropped:
        steps.append("Tell the players which of their moves and results no longer stand.")
    return "\n".join([*steps, f"{command('check', book)} shows how it stands."])


def restored(book: str) -> str:
    return (
        "The newer workbook is back. The older copy is now a backup, with anything that you had typed into it.\n"
        f"{command('check', book)} shows how it stands."
    )


def nothing_lost(book: str) -> str:
    return f"This workbook lacks nothing, so it was left as it is. {command('check', book)} shows how it stands."
