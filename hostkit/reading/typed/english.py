"""The English that is the same in every game: numbers, courtesies, and the words that make a move uncertain."""

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve"
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"

NUMBERS = {word: number for number, word in enumerate(f"{_SMALL} {_TEENS}".split())} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)
}

TERMS = {
    "and": ", | [,] (and | &) | +",
    "next": "<and> | . [and]",
    "on": "on | onto | to | for | @ | x | \u00d7",
    "please": "please | pls | plz | plox",
    "this_round": "[for] (this (round | turn | time | one) | now | today)",
}
"""Patterns that any phrase may use."""

# Nothing here may be able to change what the rest of a message means. When in doubt, leave it out.
FILLER = """
      , | . | # | <please> | <this_round> | for me | from me | just | kindly
    | (hi | hey | heya | hiya | hello | yo | morning | good (morning | evening)) [there | again] | host | dealer | mod
    | ok | okay | k | kk | alright | alrighty | right | so | well | um | uh | hm | hmm | hmmm | oh | lol | haha
    | thanks | thx | thanx | ty | tysm | tyvm | ta | cheers | thank (you | u) | many thanks | thanks (so much | a lot)
    | thanks for hosting | gl | glhf | good luck [all | everyone] | wish me luck | fingers crossed | here goes [nothing]
    | sorry [for the (delay | wait) | (i'm | im) late] | [and] (that's | thats | that is) (it | all) | here we go
    | [i] think (i'll | ill | i will) | i | i'll | ill | i'm | im | i am | i will | imma | we'll
    | (i'd | id | [i] would) like [to] | [i] (want | wish) [to] | wanna | gonna | going to | let's | lets | let me | lemme
    | (go | going) with | do | doing | go ahead and
    | (lock | locking) [it | me | that] in | locked [in] | final [answer] | submit | submitting
    | [here's | heres | here is | here are] [my] (submission | action | actions | orders) [is | are]
    | [here's | heres | here is | here are] my (move | moves) [is | are]
"""

REQUEST = "(can | could | would | will) (you | u) | (can | could | may) i (get | have | <please>)"
"""After one of these, a question mark is only good manners."""

AFRESH = """
      (scrap | scratch | ignore | forget | disregard | cancel) (that | (my | the) (last | previous) [one | message])
    | actually | correction | (i | i've) changed my mind | changed my mind | change of (plan | plans | heart)
    | on second (thought | thoughts) | new | updated | revised | resubmitting | oops | wait
"""
"""Says that what follows takes the place of an earlier message."""

JOINER = "and | & | + | also | plus | then"

ROUND = "[for | in] (r | rd | round) [#] {number}"

SIGNATURE = "{player} (: | here)"

HEADING = "[here's | heres | here is | here are] [my | the] [new | final | updated] (<cue>) [is | are | will be]"

NOT_SHORT_FORMS = frozenset(("n", "s", "be", "we", "he", "it", "or", "no", "as", "at", "all"))
"""Everyday words and chat shorthand, besides those in patterns, that happen to begin a choice or a name."""

HEDGES = {
    "makes it depend on something": "if unless else otherwise depending depends provided assuming when until whichever",
    "takes something back or says what not to do": "not no 't dont never cancel undo remove nvm nevermind except jk",
    "leaves it open": "or maybe might perhaps probably either thinking considering leaning possibly idk ish ~",
    "makes it a question": "? what how why should does",
    "leans on an earlier message": "same again more another extra instead rest remaining previous last too add keep",
    "puts it off until later": "next later tomorrow",
}
"""Words that explain why a message was not understood. They decide nothing: any word left over stops it."""
