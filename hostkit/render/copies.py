"""What the host is told about copies of a workbook."""

from hostkit.render.advice import see_how_it_stands
from hostkit.steps import Advice, advise, advise_new

SEED_REUSED = advise_new(
    "This seed was drawn for an earlier match, so the deal and its secrets are that match's. If any player knows "
    "them, send nothing from this workbook, and make a new match."
)


def only_a_copy(book: str, home: str) -> Advice:
    text = (
        f"The match is hosted from {home}, so this is a copy for practice: it collects nothing from players, and "
        "delivers nothing to them. If the match has moved here, claim it."
    )
    return advise(text, "claim", book)


def go_on(book: str) -> Advice:
    return advise("To go on without what is listed, claim this workbook as it is.", "claim", book, drop_lost=True)


def older_copy(book: str) -> Advice:
    restore = advise("To get back what it lacks, restore the newer workbook from the backups.", "restore", book)
    if "://" in book:
        restore = Advice("To get back what it lacks, restore the newer version under File > Version history.")
    return Advice("Nothing was written, since an older copy has replaced this workbook.", restore, go_on(book))


def played_here_before(book: str) -> str:
    kept = "under File > Version history" if "://" in book else "in the hostkit-backups folder"
    return (
        "A match with this seed was played in this place before, and this workbook starts afresh without its moves "
        f"and results. If an older copy has replaced it by accident, send nothing, and find the newer one {kept}."
    )


def behind_original(book: str, home: str) -> Advice:
    return Advice(
        f"Nothing was written, since the match has gone further in {home}.",
        "To keep what this copy lacks, host from there, or copy that workbook again.",
        go_on(book),
    )


def claimed(book: str, old_home: str | None, *, dropped: bool) -> Advice:
    steps = ["This workbook is now the original."]
    if old_home:
        steps.append(f"{old_home} is now a copy for practice.")
    if dropped:
        steps.append("Tell the players which of their moves and results no longer stand.")
    return Advice(*steps, see_how_it_stands(book))


def restored(book: str) -> Advice:
    back = "The newer workbook is back. The older copy is now a backup, with anything that you had typed into it."
    return Advice(back, see_how_it_stands(book))


def nothing_lost(book: str) -> Advice:
    return Advice("This workbook lacks nothing, so it was left as it is.", see_how_it_stands(book))
