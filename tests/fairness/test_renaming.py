"""A renamed player is the same audience under a new name."""


def rename(desk):
    return desk.set("Players", "A2", "Anna").set("Players", "C1", "Aliases").set("Players", "C2", "Ann")


def test_only_messages_that_hold_the_name_are_corrected(desk):
    before = desk.show(to="Ann")
    report = rename(desk).sync(amend=True)
    assert report.messages
    assert all("Anna" in each.text and "replaces the earlier version" in each.text for each in report.messages)
    assert desk.show(to="Anna").startswith(before)
    assert desk.sync().messages == ()


def test_what_went_to_the_old_name_can_still_be_retracted(desk):
    desk.type("Queries", "3, Ann, A, Beauty").sync()
    rename(desk).sync(amend=True)
    report = desk.set("Queries", "F2", "x").sync(amend=True)
    assert [each.to for each in report.messages if "no longer stands" in each.text] == ["Anna"]
