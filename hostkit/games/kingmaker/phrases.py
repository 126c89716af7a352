"""How players of The Kingmaker put their votes, moves and bribes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations

from hostkit.games.kingmaker.tabs import ACCOUNTS, AccountMoves, Bribe, Finger, Group, Vote
from hostkit.kit import Whole
from hostkit.kit.kinds import PlayerName, YesNo
from hostkit.kit.phrases import Cells, Phrase, Phrasebook, Said, Unclear

_KINDS = {each.name: each.kind for each in Bribe.columns}

_SHOWS = "show | shows | play | plays | use | uses | throw | throws | raise | raises | pick | picks | do"


def _moves(accounts: Iterable[int], fingers: list[Finger], groups: list[Group]) -> Iterator[Cells]:
    for account, finger, group in zip(accounts, fingers, groups, strict=True):
        yield {f"finger_{account}": finger, f"group_{account}": group}


def _for_accounts(said: Said) -> Iterator[Cells]:
    """One move for the accounts that are named, or for all. A second move is for the rest."""
    for owner in said.all("owner"):
        if owner != said.author:
            raise Unclear(f"It moves an account of {owner}'s.")
    accounts = said.all("account") or ACCOUNTS
    rest = [account for account in ACCOUNTS if account not in accounts]
    for some, finger, group in zip((accounts, rest), said.all("finger"), said.all("group"), strict=False):
        if not some:
            raise Unclear("It leaves no account for the rest.")
        yield from _moves(some, [finger] * len(some), [group] * len(some))


def _in_order(said: Said) -> Iterator[Cells]:
    return _moves(ACCOUNTS, said.all("finger"), said.all("group"))


def _counted(said: Said) -> Iterator[Cells]:
    """Accounts score alike, so it is enough to say how many make each move."""
    moves = [move for move, count in enumerate(said.all("count")) for _ in range(count)]
    if len(moves) != len(ACCOUNTS):
        raise Unclear(f"It does not add up to {len(ACCOUNTS)} accounts.")
    fingers, groups = said.all("finger"), said.all("group")
    return _moves(ACCOUNTS, [fingers[move] for move in moves], [groups[move] for move in moves])


def _by_group(said: Said) -> Iterator[Cells]:
    accounts = said.all("account")
    return _moves(accounts, said.all("finger"), said.all("group") * len(accounts))


def _counted_and_rest(said: Said) -> Iterator[Cells]:
    count = said.one("count")
    return _for_accounts(replace(said, slots=(*said.slots, *(("account", each) for each in ACCOUNTS[:count]))))


def _sharing(said: Said) -> Iterator[Cells]:
    """Four fingers in one group, or one finger in four groups."""
    fingers, groups = said.all("finger"), said.all("group")
    return _moves(ACCOUNTS, fingers * len(groups), groups * len(fingers))


def _fingers(slot: str) -> str:
    return f"{{{slot}}} fingers | thumbs {{{slot}=thumb}} | pointers {{{slot}=pointer}} | pinkies {{{slot}=pinky}}"


def _a_finger(slot: str) -> str:
    return f"""(
          {{{slot}}} [finger] | {_fingers(slot)}
        | 👍 {{{slot}=thumb}} | (☝ | 👆) {{{slot}=pointer}} | little finger {{{slot}=pinky}}
    )"""


def _a_group(slot: str) -> str:
    return f"({{{slot}}} | \u03b1 {{{slot}=Alpha}} | \u03b2 {{{slot}=Beta}} | \u03b3 {{{slot}=Gamma}})"


def _nth(slot: str, count: int) -> str:
    words = ("first | 1 st", "second | 2 nd", "third | 3 rd", "fourth | 4 th")[:count]
    return " | ".join(f"({word}) {{{slot}={number}}}" for number, word in enumerate(words, 1))


def _runs() -> Iterator[str]:
    """Accounts that are named together: 1,3 or 2-4."""
    for size in range(2, len(ACCOUNTS) + 1):
        for some in combinations(ACCOUNTS, size):
            words = [mark.join(map(str, some)) for mark in ",/"]
            if some[-1] - some[0] == size - 1:
                words.append(f"{some[0]}-{some[-1]} | {some[0]} (to | through) {some[-1]}")
            yield f"({' | '.join(words)}) " + " ".join(f"{{account={account}}}" for account in some)


def _four(pattern: str) -> str:
    return " [<next>] ".join([pattern] * len(ACCOUNTS))


def _order(said: Said) -> Iterator[Cells]:
    yield {"order": tuple(said.author if slot == "me" else player for slot, player in said.slots)}


VOTES = Phrasebook(
    Vote,
    (
        Phrase("[for] [bribe] (option | opt) [# | number] {option}"),
        Phrase("[for] [the] <nth> option | # {option} | {option} for the option | {price} for the price"),
        Phrase("[for] [# | number] {number}", lambda said: [{"option": said.one("number")}], cued=True),
        Phrase("[set | with] [the | a] [bribe] (price | cost) [of (a bribe | bribes)] <at> {price}"),
        Phrase("([make] bribes [should] (cost | are | at) | a bribe costs) {price} [each] | {price} (a | per) bribe"),
        Phrase("<who> (> | , | :) <who> (> | , | :) <who>", _order, cued=True),
        Phrase("<who> first [<next>] [then] <who> [second | next] [<next>] [then] <who> [third | last]", _order),
        Phrase("[at] {number} garnets", lambda said: [{"price": said.one("number")}], cued=True),
        Phrase("[the] ([kingmaker] order | kingmakers) [is | <be>] <who> ([<next> | > | [,] then] <who>)*", _order),
    ),
    example="option 2, price 5",
    cue="""
          vote goes to | (put | cast) my vote [on] | (put | count) me (down | in)
        | pick | choose | choice | prefer | [i'd] go for
    """,
    terms={
        "nth": _nth("option", 3),
        "who": "{order} | (me | myself) {me=yes}",
        "be": "(should | will | to) be",
        "at": "[is | of | [set] (at | to) | <be>]",
    },
    kinds={"number": Whole(), "me": YesNo()},
    needs=("option",),
    derived=False,
)

MOVES = Phrasebook(
    AccountMoves,
    (
        Phrase("<named> [both] [. | , | is | are | will] <move> [[<next>] <rest> <move>]", _for_accounts),
        # Before "the rest", a bare number may be a count as well as an account.
        Phrase("{count} <move> [<next>] <rest> <move>", _counted_and_rest),
        Phrase("<move> for <named>", _for_accounts),
        Phrase("[have] <all> [on | to | will] <move> | <move> [for | on | with] <all>", _for_accounts),
        Phrase("<group> (: | .) <shown> ([<next>] <shown>)*", _by_group),
        Phrase(_four("<move>"), _in_order),
        Phrase(f"<all> <group> [<next>] {_four('<a_finger>')}", _sharing),
        Phrase(f"<all> <finger> [<next>] {_four('<a_group>')}", _sharing),
        Phrase(f"fingers {_four('<a_finger>')} [<next>] groups {_four('<a_group>')}", _in_order),
        Phrase("<several> ([<next>] <several>)*", _counted),
    ),
    example="1 thumb Alpha, 2 pinky Beta, 3 pointer Gamma, 4 thumb Gamma",
    cue="accounts | put | play | send",
    terms={
        "named": "<accounts> ([<and>] <accounts>)*",
        "nth": _nth("account", len(ACCOUNTS)),
        "runs": " | ".join(_runs()),
        "accounts": """
              [account | accounts] <runs> | [account | accounts | alt | {owner} [.]] [#] {account}
            | [my | the] (<nth> | first two {account=1} {account=2} | last two {account=3} {account=4})
              [account | accounts]
        """,
        "all": "all [of] [my] [4 | four] [accounts | of them] | everyone | everything | (each | every) account",
        "shown": "[account] [#] {account} <finger>",
        "rest": "[the] (rest | others)",
        "finger": f"[{_SHOWS} | with | finger] [a | the] <a_finger>",
        "a_finger": _a_finger("finger"),
        "group": "[go | goes | join | joins] [in | into | to | at | on | @] [group] <a_group> [group]",
        "a_group": _a_group("group"),
        "move": "<finger> [<and>] <group> | <group> [<and>] <finger>",
        "several": f"""
              {{count}} x <move> | <move> x {{count}}
            | {{count}} ({_fingers("finger")}) <group> | (a | one | 1) {{count=1}} <a_finger> <group>
        """,
    },
    kinds={
        "account": Whole(ACCOUNTS[0], ACCOUNTS[-1]),
        "count": Whole(1, len(ACCOUNTS)),
        "owner": PlayerName(),
        "finger": _KINDS["finger"],
        "group": _KINDS["group"],
    },
    # An account that is left out could mean "as before", and "3 thumb Alpha" could be a count.
    needs=tuple(each.name for each in AccountMoves.columns),
    derived=False,
)


def _change(prefix: str) -> str:
    """What is asked of a bot, in the first half of a bribe or the second."""
    lead = f"[to | into] [{_SHOWS} | with | switch | change] [its] [finger] [a | the | to]"
    finger = f"{lead} {_a_finger(f'{prefix}finger')}"
    verb = "[to] [go | goes | join | joins | move | switch | change | be | stay] [group | groups | over]"
    group = f"{verb} [in | into | to | from {{was}} to] [group] {_a_group(f'{prefix}group')}"
    return f"['s | , | so [that] it] ({finger} [[<and>] {group}] | {group} [[<and>] {finger}])"


def _alike(said: Said) -> Iterator[Cells]:
    """One change for two bots."""
    cells = {slot: value for slot, value in said.slots if slot != "was"}
    yield cells | {f"second_{part}": cells[part] for part in ("finger", "group") if part in cells}


BRIBES = Phrasebook(
    Bribe,
    # Each bribe is paid for, so each needs its own word. Two bots after one word are one bribe.
    (
        Phrase("<bribe> [bot] {bot} <change> [[<and>] [bot] {second_bot} <second_change>]"),
        Phrase("<bribe> [bots | both] {bot} (and | & | +) {second_bot} [both] <change>", _alike),
        Phrase("bribes (: | .) [bot] {bot} <change>"),
    ),
    example="bribe D to show thumb in Beta",
    terms={
        "bribe": """
              [[use] (a | one)] bribe [on | for | . | [#] (1 | 2 | 3) :] [have | make | get] | pay [off]
            | (make | force | get | have | move | send | switch | change) bot
        """,
        "change": _change(""),
        "second_change": _change("second_"),
    },
    kinds={"was": _KINDS["group"]},
    derived=False,
)

PHRASEBOOKS = (VOTES, MOVES, BRIBES)
