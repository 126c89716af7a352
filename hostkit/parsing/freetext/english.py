"""The English that is the same in every game: numbers, courtesies, and the words that make a move uncertain."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SMALL = "zero one two three four five six seven eight nine ten eleven twelve"
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"

NUMBERS = {word: number for number, word in enumerate(f"{_SMALL} {_TEENS}".split())} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)
}

_SPELLINGS = {
    "with": "w",
    "you": "u",
    "account": "acc acct",
    "accounts": "accs accts",
    "please": "pls plz",
    "thanks": "thx thanx",
    "sorry": "sry soz",
}
SHORTHAND = {typed: word for word, spellings in _SPELLINGS.items() for typed in spellings.split()}

_PADDING = "the please pls plz just only kindly officially will"
PADDING = frozenset((*_PADDING.split(), "this round", "this turn", "this time"))
"""Words that a phrase may have between any two of its own."""


def forms(word: str) -> frozenset[str]:
    """The words of a pattern that a typed word can stand for: "w" for "with", and "bidding" for "bid"."""
    # "thanks 4 hosting" is not a 4 said to the host.
    if word != "hosting" and (found := re.fullmatch("(.*[aeiouy].*)ing", word)):
        stem = found[1]
        return frozenset((word, stem, f"{stem}e", re.sub(r"(.)\1$", r"\1", stem)))
    return frozenset((word, SHORTHAND.get(word, word)))


TERMS = {
    "and": ", | [,] (and | n | & | as well as | along with) | +",
    "next": "<and> | . [and] | [, | .] [and] (then | finally | lastly)",
    "pause": ", | . | :",
    "on": "on | onto | upon | to | for | at | in | into | towards | @ | x | \u00d7",
    "please": "please",
    "hello": "hi | hey | heya | hiya | hello | yo | howdy | dear | [good] (morning | afternoon | evening)",
    "i_will": """
          [i] think (i'll | ill | i will | (i'm | im) (gonna | going to))
        | i'll | ill | i will | i shall | imma | ima | we'll | will
        | (i'd | id | [i] would) (like | love) to | [i] (want | wish) to | [i] wanna | gonna | going to
        | let's | lets | let me | lemme | gotta | might as well | (i've | i have | i) (decided | choose) to
    """,
    "i": "i | i'm | im | i am | [i'm | im] <i_will>",
    "sit_out": """
          (sit | stay) [this (one | round | auction)] out | (i'm | im | count me) out | fold | abstain
        | <wont> [anything] | hold off [for] this (round | one) | let (it | this [one]) go
    """,
    "wont": "(not [gonna | going to] | won 't | wont | will not | don 't want to) [be] (bid | bet | place | spend)",
    "keep": "save [up] | keep | hold [onto | on to] | hang (onto | on to) | bank | sit on | hoard | conserve",
    "choose": "choose | pick | select | [i'd] prefer | opt for | settle (on | for) | [i'd] go (for | with)",
    "give": "give | send | hand [over] | pay",
    "their": "their | his | her",
    "buy": "buy | purchase | get | grab",
    "ranking": "list | order | ranking | preference | preferences | prefs | priority | prio | priorities | choices",
    "take_back": "withdraw | cancel | retract | rescind | revoke | scrap | take back | pull | call off",
    "is": "is | are | [should | to] be",
    "ordinal": "first | second | third | fourth | fifth | sixth | 1 st | 2 nd | 3 rd | (4 | 5 | 6) th",
    "put": """
          (put | place | throw | toss | stick | chuck | slap | dump) [down | in] | bid | bet | wager | spend
        | [i'd] go [for | in (for | with)] | <i_will> (do | say | try) | (put me | i'm | im) (down | in) for
        | [place | put in | make] a (bid | bet) (of | for)
    """,
}
"""Patterns that any phrase may use."""

# Nothing in these three may be able to change what the rest of a message means. The lenient pass skips all else.
SUBMITTING = """
      <please> | (for | from) me | [for | on] this (round | turn | time | one | auction) | as follows | in that order
    | go with | going | doing | go ahead and | lock [[it | me | that] in] | locked [in] | final [answer] | submit
    | [here's | heres | here is | here are] ([my] (submission | action | actions | orders) | my (move | moves))
"""
"""Shows that what is beside it is meant as a move."""
COURTESY = """
      <hello> [there | again] | host | dealer | ok | okay | alright | thanks | ty | tysm | tyvm | cheers | thank you
    | mate | bro | just | still | for now | i | i'm | im | i am | as (promised | agreed | discussed)
    | if you (don 't | dont) mind | if (that's | thats) (ok | okay)
"""
NOISE = """
      👍 | < 3 | so | (well | right | yes | yeah | yep | sure) <pause> | um | umm | uh | uhh | eh | hm | hmm | hmmm | oh
    | lol | lmao | haha | yolo | ugh | fine | meh | anyway | i guess | gl | glhf | good luck | fingers crossed
    | here goes [nothing] | (let's | lets) go | [and] (that's | thats) (it | all) | btw | screw it | why not | tbh
    | sorry [for the (delay | wait) | for being late | (i'm | im) late] | wish me luck | done
"""
"""Passed over beside a sealed move, which its author can replace, but not beside one that is final."""
LAUGHTER = _words("lol lmao haha")
"""Beside a move that has no verb, it may be what is laughed at."""

INTENT = "<i_will> [do | be]"
"""Means nothing, but a move must follow: "how tough is A going to be" is no query."""

WISH = "<i_will> (take | have) | (i'd | id | [i] would) like | i want | (lemme | let me) get"
"""Means nothing, except before something that the author would give up."""

MAY_BE_TALK = re.compile(r"\W*\d+( \w+)?!!|[a-z]\w* ?> ?[a-z]\w*\W*$", re.IGNORECASE)
"""An exclamation over a number, or a comparison. It reads as a move, but is only proposed."""

MAY_BE_NO_AMOUNT = re.compile(r"([>=+\u2192\u27a1]\ufe0f?|\b(to|at)) ?\d|\d_+\d|\b(pick|choose) one\b", re.IGNORECASE)
"""A number that may be a total, a time, a face or no number at all. A turn that has one is only proposed."""

SHORT_GARNETS = re.compile(r"\b(\d+) ?g\b")

# The pause is a must: "cancel that 3 on A" and "wait 5" ask for no move.
AFRESH = """
      ((scrap | scratch | ignore | forget | disregard) (that | (my | the) (last | previous) [one | message | bid])
      | cancel that | oops | [no] wait | edit | update | never mind | nvm) <pause>
    | actually | nah | correction | [i] meant | [i | i've] changed my mind | change of (plan | plans | heart)
    | on second (thought | thoughts) | new [plan] | updated | revised | resubmitting
"""
"""Says that what follows takes the place of an earlier message."""

JOINER = "and | n | & | + | also | plus | then | as well as | finally | lastly | additionally"

ROUND = "[for | in] (r | rd | round) [#] {number}"

SIGNATURE = "{player} (: | here | 's (bid | bids | move | moves | vote | submission | actions) (: | .))"

HEADING = "[here's | heres | here is | here are | for] [my | the] [final | official] (<cue>)"

NONE = "(no | not) <tab> | <tab> : none"

COPULA = "is | are | (will | should) be"
"""Means nothing between a heading and what it announces."""

NOT_SHORT_FORMS = frozenset(("n", "s", "be", "we", "he", "it", "or", "no", "nor", "as", "at", "all", *SHORTHAND))
"""Everyday words and chat shorthand, besides those in patterns, that happen to begin a choice or a name."""

DETERMINERS = frozenset(("this", "that", "the"))
"""After one of these, "one" is no number."""

DENIES, TAKES_BACK = "says what not to do", "takes something back"
ASKS, REPORTS = "makes it a question", "tells of what was said or done"
_HEDGES = {
    "makes it depend on something": "if unless otherwise depending depends provided assuming when until once whichever",
    DENIES: "not no 't dont cant wont never except without avoid cancel undo remove hold_off",
    TAKES_BACK: "nvm nevermind jk kidding joking joke psych sike nah wait /s wrong mistake",
    "leaves it open": """
        or maybe might perhaps probably either considering leaning possibly ish ~ anything anywhere whoever wherever
        deciding undecided unsure torn tempted tentative hypothetically probs prob planning something must
    """,
    ASKS: "what what's whats how why should does did who which where is are would anyone",
    REPORTS: """
        told said says heard was were had thought thinking owe owes offered wish regret lost shouldve went
        imagine almost nearly last_time he she they
    """,
    "leans on an earlier message": "same more extra rest remaining previous add",
    "puts it off until later": "later tomorrow next_round next_turn next_time next_auction",
}
HEDGES = {word: effect for effect, words in _HEDGES.items() for word in words.split()}
"""Words that the lenient pass may not simply skip, each with the reason that its author is given."""

REASONS = _words("because since cause cuz coz bc cos have has got keep keeping save saving leaves leaving")
"""Words that open a remark, whose values are probably no part of the move."""

CLAUSE_ENDS = _words(", . ? « » but so then anyway")
ASIDE = CLAUSE_ENDS | _words("and & + also please pls plz thanks ty thx lol ok just") | {""}
"""What may stand beside a bare value that is meant as a move."""

POINTERS = DETERMINERS | {"from"}
EVERYDAY_VALUES = frozenset(("a", "an", "as", "i"))
UNITS_OF_TIME = _words("sec secs second seconds min mins minute minutes hr hrs hour hours day days am pm")
KEYWORDS = frozenset(("pass", "garnet", "garnets", "send", "offer"))
"""Words that carry a move in any game."""
NO_TYPOS = _words("game games beat past live life lime link gives greed great hose hours sent gain")
"""Everyday words that are one keystroke from a word of some game."""

REMARK = """
      sorry | apologies | thanks | thank you | ty | [i] hope | hopefully | because | since | cause | cuz | bc
    | [i] [really] (need | want) (this | it | that | a | an | the) | feel | time to | keep it | play it | go big
    | good luck | gl | have a | wish me | [i'm | im] (on (my | the) | being | broke | rich | so) | [i] got a
    | (busy | long) day | too tired | [i] (love | like) (this | it | the) | [i'm | im] (trust | pray | hope | follow)
    | come (on | at me) | (let's | lets) (see | hope | do this) | gut feeling | no (idea | clue)
    | worth (a | it | every)
"""
"""Opens a clause that is about its author, and not about the move beside it."""
AIM = "to (win | tank | sink | finish | complete | block | boost | be safe | mess with) | and (pray | hope)"
"""Opens such a remark at the end of a move's own clause."""
REFUSAL = """
      [i'm | im] not (interested | keen | worth | feeling | for me) | [i] (dont | don 't) (want | need | like)
    | nothing (for me | here) | <keep> | too (rich | pricey | expensive)
"""
"""Opens a remark that agrees with a pass."""
PASSES = _words("pass passing skip skipping fold abstain no 0 zero")
SECOND_THOUGHTS = _words("""
    but though back off think sure decide mind lied ignore forget scratch scrap hold much typo risky can could
    lie lying bluff bluffing fake pretend messing teasing trolling misclick misclicked accident oops
    signal first pending yet draft test testing chat channel delete strike
""")
"""Words in a remark that may yet be about the move."""

CORRECTION = """
      wait | actually | i (mean | meant) | make (that | it) | (scrap | scratch | ignore | forget) that | correction
    | oops | nvm | never mind | change (that | it) to | or rather | (no | nah | sorry) , | jk | edit | on second thought
"""
"""Between two values, says that the second takes the place of the first."""
SLIPS = _words("no nah sorry")
"""These say so too, straight before a value."""

SIGN_OF_A_MOVE = """
      no | not | nah | nope | nothing | none | 't | dont | wont | out | yes | yeah | yep | deal | agree | confirm
    | same | again | all in | everything | max | minimum | half | stay | <keep> | <give> | <buy> | <take_back> | undo
    | take (it | this | that) | mine | gimme | whatever | wherever | anywhere | accepted
    | skip | pass | change | swap | move | (i'm | im) good | (me | talk | chat | speak) (to | with) {player}
    | {player} down
"""
IDIOM = """
      no (idea | clue | worries | problem | rush) | can 't wait | (don 't | dont) (know | get | understand) | not sure
    | (thanks | hi | hello) again | never mind | (work | works) out | you two | get (it | this)
    | (good | nice | great | big | tough | hard | close | fun) (move | one | deal)
    | (<hello> | thanks | ty | sorry | gl | gg | wp | congrats | grats | nice | rip | wow | oof | lol | go) {player}
"""
"""Everyday phrases in which a sign of a move is none."""

PLEASANTRY = "<hello> | thanks | thank you | ty | sorry | good luck | gl | glhf | gg | wp | lol | lmao | haha | hmm"
"""Opens a message that answers nothing, even from a player whose answer is awaited."""
