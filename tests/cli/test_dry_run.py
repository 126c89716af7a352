import hostkit
from tests.support.files import cli


def test_a_dry_run_begins_with_a_summary(tmp_path):
    path = tmp_path / "match.xlsx"
    hostkit.new("megagem", path, players=["Ann", "Bo", "Cy"]).start()
    lines = cli("resolve", path, "--through", "1", "--allow-missing", "--dry-run").output.splitlines()
    assert lines[:2] == ["Dry run: nothing is written.", "Would close round 1."]
    assert lines[2].startswith("Messages: ")
