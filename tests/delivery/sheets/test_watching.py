from hostkit.match import watching
from tests.support.files import cli, result


def watch(table, monkeypatch, *between_syncs):
    steps = iter(between_syncs)

    def wait(seconds):
        if (step := next(steps, None)) is None:
            raise KeyboardInterrupt
        step()

    monkeypatch.setattr(watching.time, "sleep", wait)
    return cli("watch", table.book)


def test_it_answers_rides_out_trouble_and_never_resolves(table, monkeypatch):
    lock, away = table.book.with_name("~$match.xlsx"), table.book.with_name("away")
    run = watch(
        table,
        monkeypatch,
        lambda: [table.send(player, "Bids") for player in ("Ann", "Bo", "Cy")],
        lambda: (lock.touch(), table.send("Ann", "Queries", Performer="A", Stat="Beauty")),
        lambda: None,
        lambda: (lock.unlink(), table.book.rename(away)),
        lambda: away.rename(table.book),
    )
    assert run.exit_code == 0
    assert (run.stdout.count("open in Excel"), run.stdout.count("was not found")) == (1, 1)
    assert table.messages("Ann").count("Beauty is 60. You have") == 1
    assert "Beauty is" not in run.stdout
    assert result(table.book)["rounds"] == []


def test_a_mistyped_workbook_is_not_watched(tmp_path):
    assert cli("watch", tmp_path / "absent.xlsx").exit_code == 3
