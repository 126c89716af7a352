"""The English that is the same in every game: numbers, courtesies, and the words that make a move uncertain."""

import re

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve"
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"

NUMBERS = {word: number for number, word in enumerate(f"{_SMALL} {_TEENS}".split())} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)
}

SHORTHAND = {"w": "with", "u": "you", "acct": "account", "acc": "account", "accs": "accounts", "rnd": "round"}


def forms(word: str) -> frozenset[str]:
    """The words of a pattern that a typed word can stand for: "w" for "with", and "bidding" for "bid"."""
    # "thanks 4 hosting" is not a 4 said to the host.
    if word != "hosting" and (found := re.fullmatch("(.*[aeiouy].*)ing", word)):
        stem = found[1]
        return frozenset((word, stem, f"{stem}e", re.sub(r"(.)\1$", r"\1", stem)))
    return frozenset((word, SHORTHAND.get(word, word)))


TERMS = {
    "and": ", | [,] (and | &) | +",
    "next": "<and> | . [and]",
    "pause": ", | . | :",
    "on": "on | onto | upon | to | for | at | in | into | towards | @ | x | \u00d7",
    "please": "please | pls | plz | plox",
    "hello": "hi | hey | heya | hiya | hello | yo | howdy | dear | [good] (morning | afternoon | evening)",
    "i_will": """
          [i] think (i'll | ill | i will | (i'm | im) (gonna | going to))
        | i'll | ill | i will | i shall | imma | ima | we'll | will
        | (i'd | id | [i] would) (like | love) to | [i] (want | wish) to | [i] wanna | gonna | going to
        | let's | lets | let me | lemme | (i've | i have | i) (decided | chosen | choose) to
    """,
    "sit_out": "sit (out | this (one | round) out) | (i'm | im) out | fold | <wont> [anything]",
    "wont": "(not | won 't | will not | don 't want to | not (gonna | going to)) (bid | bet | place | spend)",
    "ordinal": "first | second | third | fourth | fifth | sixth | 1 st | 2 nd | 3 rd | (4 | 5 | 6) th",
    "put": """
          (put | place | throw | toss | stick) [down | in] | bid | bet | wager | stake | spend
        | [i'd] go [for] | <i_will> (do | say | try) | ((put | count | mark) me | i'm | im) (down | in) for
    """,
}
"""Patterns that any phrase may use."""

# Nothing here may be able to change what the rest of a message means. When in doubt, leave it out.
FILLER = """
      👍 | <please> | just | kindly | (for | from) me
    | on this | [for | on] this (round | turn | time | one | auction) | [for] (now | today)
    | <hello> [there | again] | host | hosts | dealer | mod | mods | bro | dude | man | mate | boss | friend
    | ok | okay | alright | alrighty | aight | so | (well | right | yes | yeah | yep | sure) <pause>
    | um | umm | uh | uhh | eh | hm | hmm | hmmm | oh | lol | lmao | haha | yolo | (screw | send) it | why not
    | ugh | fine | welp | meh | sigh | whew | phew | heh | hehe | anyway | anyways | (would | will) ya
    | hope (you're | you are | all is) (well | good) | if (that's | thats | that is) (ok | okay | alright) | gg
    | as (promised | agreed | discussed)
    | thanks | thx | thanx | ty | tysm | tyvm | tia | cheers | thank you | many thanks | < 3
    | (thanks | thank you) ((so | very) much | a lot | in advance | for hosting)
    | gl | glhf | good luck [all | everyone] | wish me luck | fingers crossed | here goes [nothing] | here we go
    | (let's | lets) (go | do (it | this)) | [and] (that's | thats | that is | that (should | will) be) (it | all)
    | here it is | done | [and] nothing else | no thanks <pause> | quick (one | question) <pause>
    | (sorry | sry | apologies) [for the (delay | wait | late (reply | submission)) | for being late | (i'm | im) late]
    | [i] (was | got | been) (busy | away | afk | asleep | at (work | school)) <pause>
    | i | i'm | im | i am | <i_will> [do | be] | i guess | i've decided :
    | go with | doing | go ahead and
    | lock [it | me | that] in | locked [in] | final [answer] | submit
    | [here's | heres | here is | here are] ([my] (submission | action | actions | orders) | my (move | moves))
"""

WISH = "<i_will> (take | have) | (i'd | id | [i] would) like | i want"
"""Means nothing, except before something that the author would give up."""

GREETING = "<hello> {name} <pause>"

REQUEST = "(can | could | will) you [do] | (can | could | may) i (get | have)"
"""After one of these, a question mark is only good manners."""

PLEA = "(can | could | may) i [do] | would you"
"""A request in a message that says please. In any other, it may be asking about the rules, or for advice."""

# The pause is a must: "cancel that 3 on A" and "wait 5" ask for no move.
AFRESH = """
      ((scrap | scratch | ignore | forget | disregard) (that | (my | the) (last | previous) [one | message | bid])
      | cancel that | oops | [no] wait | edit | update | never mind | nvm) <pause>
    | actually | nah | correction | [i | i've] changed my mind | change of (plan | plans | heart)
    | on second (thought | thoughts) | new | updated | revised | resubmitting
"""
"""Says that what follows takes the place of an earlier message."""

JOINER = "and | & | + | also | plus | then"

ROUND = "[for | in] (r | rd | round) [#] {number}"

SIGNATURE = "{player} (: | here)"

SIGN_OFF = "(thanks | thank you | cheers | regards) [, | .] {player} [.]"

HEADING = "[here's | heres | here is | here are | for] [my | the] [final] (<cue>)"

TAIL = "(is | are | as | for | gets | has) my [final] <tab> | it is"
"""A heading that comes last."""

NONE = "(no | not) <tab> | <tab> : none"

COPULA = "is | are | (will | should) be"
"""Means nothing between a heading and what it announces."""

NOT_SHORT_FORMS = frozenset(("n", "s", "be", "we", "he", "it", "or", "no", "nor", "as", "at", "all", *SHORTHAND))
"""Everyday words and chat shorthand, besides those in patterns, that happen to begin a choice or a name."""

DETERMINERS = frozenset(("this", "that", "the"))
"""After one of these, "one" is no number."""

_HEDGES = {
    "makes it depend on something": "if unless else otherwise depending depends provided assuming when until whichever",
    "takes something back or says what not to do": "not no 't dont never cancel undo remove nvm nevermind except jk",
    "leaves it open": "or maybe might perhaps probably either thinking considering leaning possibly idk ish ~",
    "makes it a question": "? what how why should does",
    "leans on an earlier message": "same again more another extra instead rest remaining previous last too add keep",
    "puts it off until later": "next later tomorrow",
}
HEDGES = {word: effect for effect, words in _HEDGES.items() for word in words.split()}
"""Words that explain why a message was not understood. They decide nothing: any word left over stops it."""
