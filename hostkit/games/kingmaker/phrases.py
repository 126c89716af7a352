"""How players of The Kingmaker put their votes, moves and bribes."""

from collections.abc import Iterable, Iterator

from hostkit.games.kingmaker.tabs import ACCOUNTS, AccountMoves, Bribe, Finger, Group, Vote
from hostkit.kit import Whole
from hostkit.kit.kinds import PlayerName, YesNo
from hostkit.kit.phrases import Cells, Phrase, Phrasebook, Said, Unclear

_KINDS = {each.name: each.kind for each in Bribe.columns}


def _moves(accounts: Iterable[int], fingers: list[Finger], groups: list[Group]) -> Iterator[Cells]:
    for account, finger, group in zip(accounts, fingers, groups, strict=True):
        yield {f"finger_{account}": finger, f"group_{account}": group}


def _for_accounts(said: Said) -> Iterator[Cells]:
    """One move for the accounts that are named, or for all."""
    for owner in said.all("owner"):
        if owner != said.author:
            raise Unclear(f"It moves an account of {owner}'s.")
    accounts = said.all("account") or ACCOUNTS
    return _moves(accounts, said.all("finger") * len(accounts), said.all("group") * len(accounts))


def _in_order(said: Said) -> Iterator[Cells]:
    return _moves(ACCOUNTS, said.all("finger"), said.all("group"))


def _sharing(said: Said) -> Iterator[Cells]:
    """Four fingers in one group, or one finger in four groups."""
    fingers, groups = said.all("finger"), said.all("group")
    return _moves(ACCOUNTS, fingers * len(groups), groups * len(fingers))


def _a_finger(slot: str) -> str:
    return f"""(
          {{{slot}}} [finger | fingers] | thumbs {{{slot}=thumb}} | pointers {{{slot}=pointer}}
        | (pinkies | little finger) {{{slot}=pinky}}
    )"""


def _four(pattern: str) -> str:
    return " [<next>] ".join([pattern] * len(ACCOUNTS))


def _order(said: Said) -> Iterator[Cells]:
    yield {"order": tuple(said.author if slot == "me" else player for slot, player in said.slots)}


VOTES = Phrasebook(
    Vote,
    (
        Phrase("[for] [bribe] (option | opt) [# | number] {option}"),
        Phrase("[for] [#] {number}", lambda said: [{"option": said.one("number")}], cued=True),
        Phrase("[set | setting | with] [the | a] [bribe] (price | cost) [of a bribe] [is | of | at | to] {price}"),
        Phrase("([make] bribes [should] (cost | are | at) | a bribe costs) {price} [each] | {price} (a | per) bribe"),
        Phrase("<who> (> | , | :) <who> (> | , | :) <who>", _order, cued=True),
        Phrase("[at] {number} garnets", lambda said: [{"price": said.one("number")}], cued=True),
        Phrase("[the] ([kingmaker] order | kingmakers) [is] <who> ([<next> | > | [,] then] <who>)*", _order),
    ),
    example="option 2, price 5",
    cue="voting | vote goes to | pick | choose",
    terms={"who": "{order} | (me | myself) {me=yes}"},
    kinds={"number": Whole(), "me": YesNo()},
    needs=("option",),
    derived=False,
)

MOVES = Phrasebook(
    AccountMoves,
    (
        Phrase("<accounts> ([<and>] <accounts>)* [both] [. | ,] <move>", _for_accounts),
        Phrase("<all> [on | to] <move> | <move> ([for | on | with] <all> | x (4 | four))", _for_accounts),
        Phrase(_four("<move>"), _in_order),
        Phrase(f"<all> <group> [<next>] {_four('<a_finger>')} | <all> <finger> [<next>] {_four('{group}')}", _sharing),
    ),
    example="1 thumb Alpha, 2 pinky Beta, 3 pointer Gamma, 4 thumb Gamma",
    cue="accounts | put | play | playing | send | sending",
    terms={
        "accounts": """
              [account | accounts | acct | acc | alt | {owner} [.]] [#] {account}
            | [my] (first {account=1} | second {account=2} | third {account=3} | fourth {account=4}) [account]
            | (1 st {account=1} | 2 nd {account=2} | 3 rd {account=3} | 4 th {account=4}) [account]
            | (1-2 | 1,2) {account=1} {account=2} | (3-4 | 3,4) {account=3} {account=4}
            | 1-3 {account=1} {account=2} {account=3} | 2-4 {account=2} {account=3} {account=4}
        """,
        "all": "all [of] [my] [4 | four] [accounts | of them] | everyone | everything | 1-4 | 1,2,3,4 | 4 x",
        "finger": "[show | shows | showing | play | plays | <with>] <a_finger>",
        "a_finger": _a_finger("finger"),
        "group": "[go | goes | join | joins] [in | into | to | at | on | @] [group] {group} [group]",
        "move": "<finger> [, | and] <group> | <group> [, | and] <finger>",
    },
    kinds={
        "account": Whole(ACCOUNTS[0], ACCOUNTS[-1]),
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
    lead = "[to | into] [show | play | use | showing | with | switch | change] [its] [finger] [a | to]"
    finger = f"{lead} {_a_finger(f'{prefix}finger')}"
    group = f"[to] [go | join | move | switch | change | be] [group] [in | into | to] [group] {{{prefix}group}}"
    return f"['s | ,] ({finger} [[, | and] {group}] | {group} [[, | and] {finger}])"


def _alike(said: Said) -> Iterator[Cells]:
    """One change for two bots."""
    cells = dict(said.slots)
    yield cells | {f"second_{part}": cells[part] for part in ("finger", "group") if part in cells}


BRIBES = Phrasebook(
    Bribe,
    # Each bribe is paid for, so each needs its own word. Two bots after one word are one bribe.
    (
        Phrase("<bribe> [bot] {bot} <change> [[<and>] [bot] {second_bot} <second_change>]"),
        Phrase("<bribe> [bots | both] {bot} (and | & | +) {second_bot} [both] <change>", _alike),
    ),
    example="bribe D to show thumb in Beta",
    terms={
        "bribe": "[a | one] (bribe | bribing) [on | for | .]",
        "change": _change(""),
        "second_change": _change("second_"),
    },
    derived=False,
)

PHRASEBOOKS = (VOTES, MOVES, BRIBES)
