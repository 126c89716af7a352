import pytest

import hostkit
from tests.support.corruption import bid, corruption, everyone_bids
from tests.support.discord import discord  # noqa: F401
from tests.support.discord_server import Server


def resolved():
    match = corruption(*everyone_bids(1))
    match.start()
    match.resolve()
    return match


def reveal(match):
    return [each for each in match.messages() if each.to is None and each.round == 1][-1]


def test_messages_are_those_that_show_prints():
    match = resolved()
    messages = match.messages()
    assert [each.id for each in messages] == sorted({each.id for each in messages})
    for to in (None, "Ann"):
        assert "\n\n".join(each.text for each in messages if each.to == to) == match.show(to=to)
    newest = [each for each in messages if each.batch == reveal(match).batch]
    blocks = [block for each in newest for block in each.blocks]
    assert hostkit.format_blocks(blocks, "bbcode") == [match.show(latest=True, format="bbcode")]
    assert not any(each.delivered or each.outdated for each in messages)


def test_a_message_as_it_is_sent():
    message = reveal(resolved())
    assert message.parts("text") == [message.text]
    assert "```" in "".join(message.parts())
    assert message.pictures()[0].png.startswith(b"\x89PNG")
    with pytest.raises(hostkit.UsageError, match="no format"):
        message.parts("html")


def test_corrected_withdrawn_and_outdated():
    match = resolved()
    first = reveal(match).id
    match.set("Bids", "C2", 2).sync(amend=True)
    by_id = {each.id: each for each in match.messages()}
    assert (by_id[first].corrected, reveal(match).kind, reveal(match).outdated) == (True, "correction", False)
    match.undo()
    assert (reveal(match).withdrawn, reveal(match).outdated) == (True, True)
    match.sync()
    match.type("Bids", [bid(1, "Ann", A=3)]).sync()
    *_, old, new = (each for each in match.messages() if each.to == "Ann" and each.kind == "notice")
    assert (old.outdated, old.corrected, new.outdated) == (True, False, False)


def test_marking_as_sent_by_hand_can_be_undone():
    match = resolved()
    id = reveal(match).id
    match.mark_sent([id])
    assert {each.id: each.delivered for each in match.messages() if each.delivered} == {id: "hand"}
    assert "Sent by hand" in match.outbox()
    match.mark_sent([id], sent=False)
    assert not any(each.delivered for each in match.messages())
    with pytest.raises(hostkit.UsageError, match="no message 1"):
        match.mark_sent([id, 1])
    assert reveal(match).delivered is None


def test_post_leaves_out_what_was_sent_by_hand(discord, book):  # noqa: F811
    match = Server(discord, book).match
    opening = match.messages()[0]
    assert opening.delivered == "hand"
    match.resolve()
    match.mark_sent([reveal(match).id])
    match.mark_sent([opening.id], sent=False)
    posted = [each.text for each in match.post().posted]
    assert opening.text in posted and reveal(match).text not in posted

    match.mark_sent([opening.id], sent=False)
    match.mark_sent([opening.id])
    assert (match.messages()[0].delivered, match.post().posted) == ("discord", ())


def test_a_message_on_a_players_sheet_is_delivered(book, tmp_path):
    match = hostkit.open(book)
    match.start()
    match.handout(folder=tmp_path / "sheets")
    assert {(each.to is None, each.delivered) for each in match.messages()} == {(True, None), (False, "sheet")}
