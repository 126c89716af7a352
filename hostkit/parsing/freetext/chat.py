"""Telling a message that holds no move from one whose move could not be read.

Chat gets no reply, so a move that is taken for chat is lost. Any sign of a move is therefore enough to ask.
"""

from hostkit.kit import PlayerName, Text
from hostkit.parsing.freetext import english
from hostkit.parsing.freetext.grammar import Grammar
from hostkit.parsing.freetext.leeway import Leeway
from hostkit.parsing.freetext.message import ScannedMessage
from hostkit.parsing.freetext.patterns import Compiler, fits

_compile = Compiler(english.TERMS, {"player": PlayerName()}).compile
_SIGN, _IDIOM = _compile(english.SIGN_OF_A_MOVE), _compile(english.IDIOM)
_REMARK, _AIM, _REFUSAL = _compile(english.REMARK), _compile(english.AIM), _compile(english.REFUSAL)
_PLEASANTRY = _compile(english.PLEASANTRY)
_LONGEST_ANSWER = 4
"""In words."""


def is_chat(leeway: Leeway, grammar: Grammar, round: int) -> bool:
    places = range(len(leeway.message.tokens))
    return not _may_be_free_text(leeway.message, grammar, round) and _holds_no_move(leeway, places, grammar)


def may_be_an_answer(message: ScannedMessage) -> bool:
    """Whether chat is as curt as a move in words that the game does not know: "ship it", "sounds good"."""
    is_curt = 0 < len(message.text.split()) <= _LONGEST_ANSWER
    return is_curt and not fits(_PLEASANTRY, message, 0) and not fits(_IDIOM, message, 0)


def _may_be_free_text(message: ScannedMessage, grammar: Grammar, round: int) -> bool:
    """Whether a word may be a free-text move that is owed, as a lone or capitalised one may: "TEA"."""
    owed = (topic for topic in grammar.topics if topic.tab.owed != "no" and topic.tab.played_in(round))
    if not any(isinstance(column.kind, Text) for topic in owed for column in topic.needs):
        return False
    words = [at for at, token in enumerate(message.tokens) if token.word.isalpha()]
    strange = (message.typed(at, at + 1) for at in words if not message.forms(at) & grammar.words)
    return any(len(words) == 1 or word.isupper() for word in strange)


def remarks(leeway: Leeway, grammar: Grammar) -> dict[int, int]:
    """Where each harmless clause starts and ends: "sorry, was asleep" holds no move and casts no doubt on one.

    A lone number may be what the remark is about, as in "3 coins, I'm broke", so beside one there are none.
    Beside a pass, a remark may say no to the move, as in "don't want it, pass".
    """
    message = leeway.message
    places = range(len(message.tokens))
    values = [message.word(at) for at in places if leeway.is_firm(at)]
    is_a_pass = set(values) <= {"0", "zero"} and not english.PASSES.isdisjoint(map(message.word, places))
    has_a_verb = any(message.forms(at) & (grammar.keywords - grammar.spellings) for at in places)
    if len(values) == 1 and not (has_a_verb or is_a_pass):
        return {}
    clauses = (range(at, leeway.clause(at).stop) for at in places)
    return {
        words.start: words.stop
        for words in clauses
        if _opens_a_remark(leeway, words.start, is_a_pass)
        and all(_is_harmless(leeway, at, is_a_pass) for at in words)
        and (is_a_pass or _holds_no_move(leeway, words, grammar))
    }


def _opens_a_remark(leeway: Leeway, at: int, is_a_pass: bool) -> bool:
    """Only known openings count, since any other may undo the move: "3 on A, in your dreams"."""
    openings = [_AIM]
    if at == leeway.clause(at).start or leeway.message.word(at) in english.REASONS:
        openings += [_REMARK, _REFUSAL] if is_a_pass else [_REMARK]
    return any(fits(each, leeway.message, at) for each in openings)


def _is_harmless(leeway: Leeway, at: int, is_a_pass: bool) -> bool:
    word, hedge = leeway.message.word(at), leeway.message.hedge(at)
    is_a_value = at in leeway.sorts and not leeway.is_everyday(at)
    agrees = word == "was" or (is_a_pass and word in ("not", "dont", "cant", "'t"))
    casts_doubt = word in english.SECOND_THOUGHTS or (hedge and not agrees)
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
    if (is_a_question and message.word(clause.start) != "should") or leeway.is_no_amount(at) or word == "a":
        return False
    phrases = (pattern for topic in grammar.topics for phrase, pattern in topic.phrases if not phrase.cued)
    if message.forms(at) & (grammar.keywords | grammar.spellings - set(english.EVERYDAY_VALUES)) or any(
        fits(each, message, at) for each in (_SIGN, *phrases)
    ):
        return True
    return at == 0 and any(fits(topic.heading, message, at) for topic in grammar.topics)
