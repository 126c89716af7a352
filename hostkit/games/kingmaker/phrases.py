"""How players of The Kingmaker put their votes, moves and bribes."""

from collections.abc import Iterable, Iterator

from hostkit.games.kingmaker.tabs import ACCOUNTS, AccountMoves, Bribe, Finger, Group, Vote
from hostkit.kit import Whole
from hostkit.kit.kinds import PlayerName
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


def _four(pattern: str) -> str:
    return " [<next>] ".join([pattern] * len(ACCOUNTS))


VOTES = Phrasebook(
    Vote,
    (
        Phrase("[for] [bribe] (option | opt) [# | number] {option}"),
        Phrase("[for] [#] {option}", cued=True),
        Phrase("[set] [the] [bribe] (price | cost) [of a bribe] [is | of | at | to] {price}"),
        Phrase("(bribes [should] (cost | are | at) | a bribe costs) {price} [each] | {price} (a | per) bribe"),
        Phrase("[the] ([kingmaker] order | kingmakers) [is] {order} ([<next> | > | [,] then] {order})*"),
    ),
    example="option 2, price 5",
    cue="voting | pick | choose",
    needs=("option",),
    derived=False,
)

MOVES = Phrasebook(
    AccountMoves,
    (
        Phrase("<accounts> ([<and>] <accounts>)* [both] [. | ,] <move>", _for_accounts),
        Phrase("<all> [on | to] <move> | <move> ([for | on | with] <all> | x (4 | four))", _for_accounts),
        Phrase(_four("<move>"), _in_order),
        Phrase(f"<all> <group> [<next>] {_four('{finger}')} | <all> <finger> [<next>] {_four('{group}')}", _sharing),
    ),
    example="1 thumb Alpha, 2 pinky Beta, 3 pointer Gamma, 4 thumb Gamma",
    cue="accounts | put | play | playing",
    terms={
        "accounts": """
              [account | accounts | acct | acc | alt | {owner} [.]] [#] {account}
            | 1-2 {account=1} {account=2} | 3-4 {account=3} {account=4}
            | 1-3 {account=1} {account=2} {account=3} | 2-4 {account=2} {account=3} {account=4}
        """,
        "all": "all [of] [my] [4 | four] [accounts | of them] | everyone | everything | 1-4 | (4 | four) x",
        "finger": "[show | shows | showing | play | plays | with] {finger} [finger]",
        "group": "[go | goes | join | joins] [in | into | to | @] [group] {group}",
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


def _half(prefix: str) -> str:
    """A bot and its change, in the first half of a bribe or the second."""
    finger = f"[to] [show | play | use | showing | with | finger] [a | to] {{{prefix}finger}} [finger]"
    group = f"[to] [go | join | move | switch | be | group] [in | into | to] [group] {{{prefix}group}}"
    return f"[bot] {{{prefix}bot}} ['s | ,] ({finger} [[, | and] {group}] | {group} [[, | and] {finger}])"


BRIBES = Phrasebook(
    Bribe,
    # Each bribe is paid for, so each needs its own word. Two bots after one word are one bribe.
    (Phrase("[a | one] (bribe | bribing) [on | for | .] <first> [[<and>] <second>]"),),
    example="bribe D to show thumb in Beta",
    terms={"first": _half(""), "second": _half("second_")},
    derived=False,
)

PHRASEBOOKS = (VOTES, MOVES, BRIBES)
