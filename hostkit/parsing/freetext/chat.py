"""Telling a message that holds no move from one whose move could not be read.

Chat gets no reply, so a move that is taken for chat is lost. Any sign of a move is therefore enough to ask.
"""

from hostkit.kit import PlayerName
from hostkit.parsing.freetext import english
from hostkit.parsing.freetext.grammar import Grammar
from hostkit.parsing.freetext.leeway import Leeway
from hostkit.parsing.freetext.patterns import Compiler, fits

_SIGN, _IDIOM, _REMARK = map(
    Compiler(english.TERMS, {"player": PlayerName()}).compile, (english.SIGN_OF_A_MOVE, english.IDIOM, english.REMARK)
)


def is_chat(leeway: Leeway, grammar: Grammar) -> bool:
    return _holds_no_move(leeway, range(len(leeway.message.tokens)), grammar)


def remarks(leeway: Leeway, grammar: Grammar) -> dict[int, int]:
    """Where each harmless clause starts and ends: "sorry, was asleep" holds no move and casts no doubt on one.

    A lone number may be what the remark is about, as in "3 coins, I'm broke", so beside one there are none.
    """
    message = leeway.message
    found: dict[int, int] = {}
    places = range(len(message.tokens))
    has_a_verb = any(message.forms(at) & (grammar.keywords - grammar.spellings) for at in places)
    for at in places if has_a_verb or sum(map(leeway.is_firm, places)) > 1 else ():
        rest = range(at, leeway.clause(at).stop)
        opens_a_clause = at == leeway.clause(at).start or message.word(at) in english.REASONS
        is_harmless = opens_a_clause and fits(_REMARK, message, at) and all(_is_harmless(leeway, p) for p in rest)
        if is_harmless and _holds_no_move(leeway, rest, grammar):
            found[at] = rest.stop
    return found


def _is_harmless(leeway: Leeway, at: int) -> bool:
    word = leeway.message.word(at)
    is_a_value = at in leeway.sorts and not leeway.is_everyday(at)
    casts_doubt = word in english.SECOND_THOUGHTS or (leeway.message.hedge(at) and word != "was")
    return word.lstrip("'").isalpha() and not is_a_value and not casts_doubt


def _holds_no_move(leeway: Leeway, places: range, grammar: Grammar) -> bool:
    idioms = {each for at in places for fit in fits(_IDIOM, leeway.message, at) for each in range(at, fit.at)}
    return not any(_is_a_sign(leeway, at, grammar) for at in places if at not in idioms)


def _is_a_sign(leeway: Leeway, at: int, grammar: Grammar) -> bool:
    message, word = leeway.message, leeway.message.word(at)
    if leeway.sorts.get(at) is PlayerName and len(message.tokens) == 2:
        return True  # "attack Bo" may be a move in words that the game does not know.
    if leeway.is_firm(at):
        # "cool" and "tough" are short for stats, and much else.
        is_in_full = word in english.NUMBERS or any(message.spells(kind, at) for kind in grammar.kinds)
        return message.word(at - 1) != "round" and (is_in_full or len(word) < 3 or not word.isalpha())
    clause = leeway.clause(at)
    # A question that names a player may be a request: "would you open a line with Bo".
    is_a_question = message.hedge(clause.start) == english.ASKS and PlayerName not in map(leeway.sorts.get, clause)
    if is_a_question or leeway.is_no_amount(at) or word == "a":
        return False
    phrases = (pattern for topic in grammar.topics for phrase, pattern in topic.phrases if not phrase.cued)
    if message.forms(at) & (grammar.keywords | grammar.spellings - set(english.EVERYDAY_VALUES)) or any(
        fits(each, message, at) for each in (_SIGN, *phrases)
    ):
        return True
    return at == 0 and any(fits(topic.heading, message, at) for topic in grammar.topics)
