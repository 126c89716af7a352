"""The English that is the same in every game: numbers, courtesies, and the words that make a move uncertain."""

import re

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
    "round": "rnd",
    "towards": "toward",
    "favour": "favor",
    "through": "thru",
    "please": "pls plz plox plss",
    "thanks": "thx thanx thnx thks",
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
    "and": ", | [,] (and | & | as well as | along with) | +",
    "next": "<and> | . [and] | [, | .] [and] (then | finally | lastly)",
    "pause": ", | . | :",
    "on": "on | onto | upon | to | for | at | in | into | towards | @ | x | \u00d7",
    "please": "please",
    "hello": "hi | hey | heya | hiya | hello | yo | howdy | dear | [good] (morning | afternoon | evening)",
    "i_will": """
          [i] think (i'll | ill | i will | (i'm | im) (gonna | going to))
        | i'll | ill | i will | i shall | imma | ima | we'll | will
        | (i'd | id | [i] would) (like | love) to | [i] (want | wish) to | [i] wanna | gonna | going to
        | let's | lets | let me | lemme | (i've | i have | i) (decided | chosen | choose | elect | opt) to
        | gotta | (gonna | going to) have to | might as well | happy to | time to | (i'd | id | i would) prefer to
        | (i'm | im | i am) (ready | happy) to
    """,
    "i": "i | i'm | im | i am | [i'm | im] <i_will>",
    "sit_out": """
          (sit | stay | bow | opt) [this (one | round | auction)] out [of (it | this [one])]
        | (i'm | im | count me) out | hold off [for] this (round | one)
        | fold | abstain | <wont> [anything] | let (it | this [one]) go | [a] hard pass | pass on (it | that) | skip it
    """,
    "wont": "(not [gonna | going to] | won 't | wont | will not | don 't want to) [be] (bid | bet | place | spend)",
    "keep": "save [up] | keep | hold [onto | on to] | hang (onto | on to) | bank | sit on | hoard | conserve",
    "choose": "choose | pick | select | [i'd] prefer | opt for | settle (on | for) | [i'd] go (for | with)",
    "give": "give | send | hand [over] | pay",
    "their": "their | his | her",
    "buy": "buy | purchase | get | grab",
    "ranking": """
          list | order [of preference] | ranking | preference | preferences | prefs | priority | priorities | choices
    """,
    "take_back": "withdraw | cancel | retract | rescind | revoke | scrap | take back | pull | call off",
    "is": "is | are | [should | to] be",
    "ordinal": "first | second | third | fourth | fifth | sixth | 1 st | 2 nd | 3 rd | (4 | 5 | 6) th",
    "put": """
          (put | place | throw | toss | stick | chuck | slap | plonk | lay | pop) [down | in]
        | bid | bet | wager | stake | spend | commit | risk | gamble | enter | pledge
        | [i'd] go [for | in (for | with)] | <i_will> (do | say | try)
        | ((put | count | mark | pencil | write) me | i'm | im) (down | in) (for | at | with | as)
        | [place | put in | make | enter] (a | an) (bid | bet | offer) (of | for)
    """,
}
"""Patterns that any phrase may use."""

# Nothing here may be able to change what the rest of a message means. When in doubt, leave it out.
FILLER = """
      👍 | <please> [and (thanks | thank you | ty)] | politely | just | kindly | (for | from) me
    | on this | [for | on] this (round | turn | time [around] | one | auction) | [for] (now | today | tonight)
    | for the round | simply | really | definitely | officially | btw | as (usual | always)
    | (as per | per | for) our (deal | agreement) | (much | greatly) appreciated | [i] appreciate it
    | after (much | some | careful | a lot of) (thought | thinking | deliberation | consideration)
    | [i] (almost | nearly) forgot <pause> | [i'll] bite <pause> | go big or go home
    | [i have] no (idea | clue) what (i'm | im | i am) doing | [and] hope for the best | what the (heck | hell)
    | (let me know | lmk) if (that | this | it) (works | is (ok | okay))
    | have a (good | nice | great) (day | night | one)
    | hope (i'm | im | it's | its | this is) not [too] late | hope (this | it) isn 't [too] late
    | (here's | heres | here is | this is) what (i've got | i have | i want | (i'm | im) (doing | going with)) <pause>
    | <hello> [there | again] | host | hosts | dealer | mod | mods | bro | dude | man | mate | boss | friend
    | baby | buddy | pal | chief | fam | folks | y 'all | (yes | yeah | yep | sure) (i | i'll | i'm | let's)
    | okie [dokie] | okey [dokey] | sup | lmfao | hahaha | woo | yay | yikes | (right | ok | okay | alright | well) then
    | if you (don 't | dont) mind | when you (get | have) a (chance | moment | sec)
    | as follows | in that order | respectively | (stick | roll) with | [i | i've] decided on | confirm <pause>
    | ok | okay | alright | alrighty | aight | so | (well | right | yes | yeah | yep | sure) <pause>
    | um | umm | uh | uhh | eh | hm | hmm | hmmm | oh | lol | lmao | haha | yolo | (screw | send) it | why not
    | ugh | fine | welp | meh | sigh | whew | phew | heh | hehe | anyway | anyways | (would | will) ya
    | hope (you're | you are | all is) (well | good) | if (that's | thats | that is) (ok | okay | alright) | gg
    | as (promised | agreed | discussed)
    | thanks | ty | tysm | tyvm | tia | cheers | thank you | many thanks | < 3
    | (thanks | thank you) ((so | very) much | a (lot | bunch | ton | million) | in advance | for hosting)
    | glhf | (gl | good luck) [[to] (all | everyone [else] | everybody)] | wish me luck | fingers crossed
    | here goes [nothing] | here we go
    | (let's | lets) (go | do (it | this)) | [and] (that's | thats | that is | that (should | will) be) (it | all)
    | here it is | done | [and] nothing else | no thanks <pause> | quick (one | question) <pause>
    | (sorry | apologies) [for the (delay | wait | late (reply | submission)) | for being late | (i'm | im) late]
    | [i] (was | got | been) (busy | away | afk | asleep | at (work | school)) <pause>
    | i | we | i'm | im | i am | will do | i guess | i've decided :
    | go with | doing | go ahead and
    | lock [it | me | that] in | locked [in] | final [answer] | submit
    | [here's | heres | here is | here are] ([my] (submission | action | actions | orders) | my (move | moves))
    | [my | the] (plan | play | decision | entry) (: | is)
"""

# A remark is a whole clause, made of these words alone. None of them can count, negate, doubt, put off or take back,
# and none praises, since "12, nice!" is about someone else's move.
REMARK_TERMS = {
    "idle": """
          i | i'm | im | i'll | am | me | my | you | you're | your | we | us | it | it's | its | this | that | that's
        | thats | the | a | an | some | bit | little | lot | all | everyone | everything | so | very | really | pretty
        | kinda | is | are | be | being | do | go | goes | get | let's | lets | for | of | on | at | in | to | with
        | about | and | as | here | today | tonight | now | game | match | round | things | well | way
        | good | big | enough | ok | okay | alright | right | work | works [out] | (pay | pays) off | having | day
        | week | weekend | make it | lol | haha | hmm | ugh | oh
    """,
    "excuse": """
          was | been | got | had | have | just | late | delay | the wait | slow | reply | response | submission | busy
        | away | asleep | slept | overslept | woke | school | class | home | phone | mobile | formatting | spam | ping
        | bother | trouble | mess | long | much | hosting | host | run | help | reminder | patience | info | answer
    """,
    "mood": """
          feel (lucky | good | bold | brave | spicy | confident | cheap | greedy | generous | risky)
        | (keep | play) it (simple | safe) | (go | be) bold | (for | have) fun | excited | nervous | vibes | gut feeling
        | see (what happens | how (it | this | that) goes) | (want | need) (this [one] | it)
        | (tough | tricky) (one | call) | hunch | luck | worth a (shot | try)
    """,
}
REMARK = """
      (<idle>)* (sorry | apologies) [(for | about | to | i | i'm | im | was | been | got) (<idle> | <excuse>)*]
    | (<idle>)* (thanks | thank you | ty) [again] (<idle> | <excuse>)*
    | [i | let's | lets | here's] (hope | hopefully | pray) <idle> (<idle>)*
    | (<idle>)* <mood> (<idle>)*
    | [i'm | im] on [my] (phone | mobile) [(<idle>)* sorry [for (<idle> | <excuse>)*]]
"""

INTENT = "<i_will> [do | be]"
"""Means nothing, but a move must follow: "how tough is A going to be" is no query."""

WISH = "<i_will> (take | have) | (i'd | id | [i] would) like | i want | (lemme | let me) get"
"""Means nothing, except before something that the author would give up."""

GREETING = "<hello> {name} <pause>"

REQUEST = "(do | would) you mind | (can | could | will) you [do] | (can | could | may) i (get | have)"
"""After one of these, a question mark is only good manners."""

PLEA = "(can | could | may) i [do] | would you"
"""A request in a message that says please. In any other, it may be asking about the rules, or for advice."""

# The pause is a must: "cancel that 3 on A" and "wait 5" ask for no move.
AFRESH = """
      ((scrap | scratch | ignore | forget | disregard) (that | (my | the) (last | previous) [one | message | bid])
      | cancel that | oops | [no] wait | edit | update | never mind | nvm) <pause>
    | actually | nah | correction | [i | i've] changed my mind | change of (plan | plans | heart)
    | on second (thought | thoughts) | new [plan] | updated | revised | resubmitting
"""
"""Says that what follows takes the place of an earlier message."""

JOINER = "and | & | + | also | plus | then | as well as | finally | lastly | additionally"

ROUND = "[for | in] (r | rd | round) [#] {number}"

SIGNATURE = "{player} (: | here | 's (bid | bids | move | moves | vote | submission | actions) (: | .))"

SIGN_OFF = "(thanks | thank you | cheers | regards) [, | .] {player} [.] | . : {player}"

HEADING = (
    "[here's | heres | here is | here are | for] [my | the] [final | official | sealed | secret | following] (<cue>)"
)

TAIL = "(is | are | as | for | gets | has) my [final] <tab> | for <tab> | it is | only | should do [it]"
"""A heading that comes last."""

NONE = "(no | not) <tab> | <tab> : none"

TOTAL = "[for a | that's | thats] total [of | is] {number} | [that's | thats] {number} [in] total"
"""Means nothing, if it is right."""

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
