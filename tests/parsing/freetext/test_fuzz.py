"""Seeded damage to the listed messages, and messages built to be slow."""

import random

import pytest

from hostkit.parsing import freetext
from hostkit.parsing.freetext import LONGEST, Chat, Doubt, Understood, patterns
from tests.parsing.freetext.corpus import ASK, CHAT, ROSTER, read, samples

SAMPLES = list(samples())
READABLE = [sample for sample in SAMPLES if sample.reading not in (ASK, CHAT)]
DEBRIS = [*"~*_[]<>@#+-:,.?'\n\x00\u200b\u0301\u00b2\u0663\u0130\ud800", "~~", "[quote]", "[/s]", "9" * 40, "<@1>"]


def damaged(chance, text):
    for _ in range(chance.randint(1, 4)):
        start = chance.randint(0, len(text))
        other = chance.choice(SAMPLES).text
        patch = chance.choice(["", chance.choice(DEBRIS), f" {chance.choice(other.split())} ", f", {other}"])
        text = text[:start] + patch + text[start + chance.choice((0, 0, 1, 5)) :]
    return text


@pytest.mark.parametrize("seed", range(3))
def test_any_text_gives_rows_that_load_or_a_doubt_with_a_reply(seed):
    chance = random.Random(seed)
    for sample in chance.sample(SAMPLES, 30):
        result = read(sample.game, damaged(chance, sample.text), sample.round)
        if isinstance(result, Doubt):
            assert result.why in result.reply
        elif not isinstance(result, Chat):
            for tab, reading in result.rows:
                assert tab.row.from_reading(reading, ROSTER).reading().items() >= reading.items()


@pytest.mark.parametrize("hedge", ["not", "maybe", "unless", "or", "except", "zzyzx"])
def test_a_hedge_or_a_strange_word_anywhere_stops_a_message(hedge, monkeypatch):
    monkeypatch.setattr(freetext, "_cheapest", lambda attempts: [])
    chance = random.Random(hedge)
    unquoted = [sample for sample in READABLE if not set(sample.text) & set("~[>")]
    # "or else" means what "else" does.
    unquoted = [sample for sample in unquoted if hedge != "or" or not {"else", "otherwise"} & set(sample.text.split())]
    for sample in chance.sample(unquoted, 40):
        words = sample.text.split(" ")
        words.insert(chance.randint(0, len(words)), hedge)
        assert not isinstance(read(sample.game, " ".join(words), sample.round), Understood), words


@pytest.mark.parametrize(
    ("game", "piece"),
    [
        ("performance-corruption", "query A cool, "),
        ("performance-corruption", "A and "),
        ("kingmaker", "1 and "),
        ("triangular-trade", "EU1 3 alps, 2 crons, "),
        ("triangular-trade", "Asia > "),
        ("megagem", "i'll "),
        ("megagem", "just please "),
        ("megagem", "sorry for it, "),
    ],
)
def test_the_work_keeps_in_step_with_the_length(game, piece, monkeypatch):
    advance, work = patterns._advance, []

    def counted(pattern, source, start, so_far):
        work[-1] += len(so_far)
        return advance(pattern, source, start, so_far)

    monkeypatch.setattr(patterns, "_advance", counted)
    for length in (LONGEST // 8, LONGEST // 4):
        work.append(0)
        read(game, piece * (length // len(piece)))
    assert work[1] <= 2.3 * work[0]
