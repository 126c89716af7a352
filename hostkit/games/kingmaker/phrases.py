"""How players of The Kingmaker put their votes, moves and bribes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from hostkit.games.kingmaker.bribes import GROUPS_ONLY, KINGMAKER_ONLY
from hostkit.games.kingmaker.game import Kingmaker
from hostkit.games.kingmaker.tabs import ACCOUNTS, AccountMoves, Bribe, Finger, Group, Vote, king
from hostkit.kit import Player, PlayerName, Whole, YesNo
from hostkit.kit.phrases import Cells, Phrase, Phrasebook, Said, Unclear

_KINDS = {each.name: each.kind for each in Bribe.columns}

_SHOWS = "show | shows | play | plays | use | uses | throw | throws | pick | picks | do | does"
_JOINS = "go | goes | join | joins | move | moves"


def _moves(accounts: Iterable[int], fingers: list[Finger], groups: list[Group]) -> Iterator[Cells]:
    for account, finger, group in zip(accounts, fingers, groups, strict=True):
        yield {f"finger_{account}": finger, f"group_{account}": group}


def _accounts(said: Said) -> Sequence[int]:
    for owner in said.all("owner"):
        if owner != said.author:
            raise Unclear(f"It moves an account of {owner}'s.")
    return said.all("account") or ACCOUNTS


def _half(said: Said) -> Iterator[Cells]:
    """Only the finger or only the group, so that the other must come elsewhere in the message."""
    part = "finger" if said.all("finger") else "group"
    return ({f"{part}_{account}": said.one(part)} for account in _accounts(said))


def _for_accounts(said: Said) -> Iterator[Cells]:
    """One move for the accounts that are named, or for all. A second move is for the rest."""
    accounts = _accounts(said)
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


def _vote_example(game: Kingmaker, player: Player) -> str:
    price = ", price 5" if player == game.rulings.main_match_winner else ""
    order = f", order: {', '.join(game.players)}" if player == game.rulings.death_match_winner else ""
    return f"option 2{price}{order}"


VOTES = Phrasebook(
    Vote,
    (
        Phrase("[for] [bribe] (option | opt) [# | number | is] {option}"),
        Phrase("(# | number) {option} | {option} is my (vote | pick | choice)"),
        Phrase("[for] [the] <nth> (option | one) | {option} for the option | {price} for the price"),
        Phrase("[for] [# | number] {number}", lambda said: [{"option": said.one("number")}], cued=True),
        Phrase(
            "[set | make | with | for] [the | a] [bribe] (price | cost) [(of | per) [a] (bribe | bribes)] <at> {price}"
        ),
        Phrase("((make | set | price) bribes [cost | at | to] | bribes [should] (cost | are | at)) {price} [each]"),
        Phrase("(a | each) bribe costs {price} | {price} (a | per) bribe"),
        Phrase("<who> (> | , | :) <who> (> | , | :) <who>", _order, cued=True),
        Phrase("<who> first [<next>] <who> [second] [<next>] <who> [third | last]", _order),
        Phrase("[<order>] (first | 1 st) <who> [,] (second | 2 nd) <who> [,] (third | 3 rd | last) <who>", _order),
        Phrase("[at] {number} garnets", lambda said: [{"price": said.one("number")}], cued=True),
        Phrase("[for | as for | set | make] [the | my] <order> [<be> | goes | i'd like] <in_turn>", _order),
    ),
    example="option 2, price 5",
    own_example=_vote_example,
    cue="vote goes to | <choose> | choice | bribe vote",
    terms={
        "nth": _nth("option", 3),
        "who": "{order} | (me | myself) {me=yes}",
        "order": "[kingmaker | km | turn | player] (order | rotation) [of kingmakers] | kingmakers",
        "in_turn": "<who> [<next> | >] <who> [<next> | >] <who> ([<next> | >] <who>)*",
        "be": "is | (should | will | to) be",
        "at": "[of | [set] (at | to) | <be>]",
    },
    kinds={"number": Whole(), "me": YesNo()},
    needs=("option",),
    derived=False,
)

MOVES = Phrasebook(
    AccountMoves,
    (
        Phrase(
            "[have | for] <named> [both | all] [. | , | <is> | should] <move> [[<next>] <rest> <move>]", _for_accounts
        ),
        # Before "the rest", a bare number may be a count as well as an account.
        Phrase("{count} <move> [<next>] <rest> <move>", _counted_and_rest),
        Phrase("<move> for <named>", _for_accounts),
        Phrase("[have] <all> [on | to | be] <move> | <move> [for | on | with] <all>", _for_accounts),
        Phrase("(<named> | <all>) (<finger> | <group>)", _half),
        Phrase("<group> (: | .) <shown> ([<next>] <shown>)*", _by_group),
        Phrase(_four("<move>"), _in_order),
        Phrase(f"<all> <group> [<next>] {_four('<a_finger>')}", _sharing),
        Phrase(f"<all> <finger> [<next>] {_four('<a_group>')}", _sharing),
        Phrase(f"fingers {_four('<a_finger>')} [<next>] groups {_four('<a_group>')}", _in_order),
        Phrase("<several> ([<next>] <several>)*", _counted),
    ),
    example="1 thumb Alpha, 2 pinky Beta, 3 pointer Gamma, 4 thumb Gamma",
    cue="accounts | put | play | send | place | stack | in order",
    terms={
        "named": "<accounts> ([<and>] <accounts>)*",
        "nth": _nth("account", len(ACCOUNTS)),
        "runs": " | ".join(_runs()),
        "accounts": """
              [account | accounts] <runs> | [account | accounts | alt | a | {owner} [.]] [#] {account}
            | [my | the] (<nth> | <firsts> | <lasts>) [account | accounts]
            | [my | the] (<nth> | last {account=4}) one | my account {account}
        """,
        "firsts": "first (two | three {account=3}) {account=1} {account=2}",
        "lasts": "last [two {account=3} | three {account=2} {account=3}] {account=4}",
        "all": """
              all [of] [my] [4 | four] [[of my] accounts | of them] | everyone | everybody | everything
            | (each | every) account | across the board
        """,
        "shown": "[account] [#] {account} <finger> | <finger> [account] [#] {account}",
        "rest": "[the] (rest | others)",
        "finger": f"[{_SHOWS} | with | as | finger] [a | the] <a_finger>",
        "a_finger": _a_finger("finger"),
        "group": f"[{_JOINS} | head | heads | enter | enters] [in | into | to | at | on | @] [group] <a_group> [group]",
        "a_group": _a_group("group"),
        "move": "<finger> [<and>] <group> | <group> [<and>] <finger> | <finger> « <group> » | <group> « <finger> »",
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
    verbs = f"[to | into | for | while] [{_SHOWS} | with | switch | change | be]"
    lead = f"{verbs} [it | its | their] [finger] [a | the | to | from {{was_showing}} to | {{was_showing}} (: | to)]"
    finger = f"{lead} {_a_finger(f'{prefix}finger')}"
    verb = f"[to | into] [{_JOINS} | <becomes>] [it | its] [group | groups | over]"
    group = f"{verb} [in | into | to | from {{was}} to | {{was}} (: | to)] [group] {_a_group(f'{prefix}group')}"
    then_group = f"[<and>] {group} | . [new] group : {_a_group(f'{prefix}group')}"
    then_finger = f"[<and>] {finger} | . [new] finger : {_a_finger(f'{prefix}finger')}"
    return f"['s | , | . [new]] ({finger} [{then_group}] | {group} [{then_finger}])"


def _asked(said: Said) -> dict[str, object]:
    return {slot: value for slot, value in said.slots if not slot.startswith("was")}


def _alike(said: Said) -> Iterator[Cells]:
    """One change for two bots."""
    cells = _asked(said)
    yield cells | {f"second_{part}": cells[part] for part in ("finger", "group") if part in cells}


def _apart(said: Said) -> Iterator[Cells]:
    """A bribe for each of two bots."""
    cells = _asked(said)
    yield {slot: value for slot, value in cells.items() if not slot.startswith("second_")}
    yield {slot.removeprefix("second_"): value for slot, value in cells.items() if slot.startswith("second_")}


def _bribe_example(game: Kingmaker, player: Player) -> str | None:
    terms, round = game.terms, game.host.round
    if terms.price > game.host.garnets(player) or (terms.option == KINGMAKER_ONLY and player != terms.kingmaker(round)):
        return None
    bot = "E" if king(round) == "D" else "D"
    return f"bribe {bot} to {'join' if terms.option == GROUPS_ONLY else 'show thumb in'} Beta"


BRIBES = Phrasebook(
    Bribe,
    # Each bribe is paid for, so each needs its own word. Two bots after one word are one bribe.
    (
        Phrase("<bribe> [bot] {bot} <change> [[<and>] [bot] {second_bot} <second_change>]"),
        Phrase("<bribe> [bots | both] {bot} (and | & | +) {second_bot} [both] <change>", _alike),
        Phrase("bribes (: | .) [bot] {bot} <change>"),
        Phrase("(two | 2) [separate] bribes [.] {bot} <change> <next> {second_bot} <second_change>", _apart),
        # A price beside two bots may be that of two bribes.
        Phrase("(pay | spend) [<price>] to <bribe> [bot] {bot} <change>"),
        Phrase("<bribe> [bot] {bot} <change> ([,] [for | pay] <price> | from {was})"),
    ),
    example="bribe D to show thumb in Beta",
    own_example=_bribe_example,
    terms={
        "bribe": """
              [a | [my] <ordinal> | my] bribe [on | for | is | . | [#] (1 | 2 | 3) :] [have | make | move | send]
            | pay [off] | (make | have | force | move | send | switch | change) bot
        """,
        "becomes": "switch | switches | change | be | stay | (end | ends) up",
        "price": "{price} (garnet | garnets)",
        "change": _change(""),
        "second_change": _change("second_"),
    },
    kinds={"was": _KINDS["group"], "was_showing": _KINDS["finger"], "price": Whole()},
    derived=False,
)

PHRASEBOOKS = (VOTES, MOVES, BRIBES)
