"""The end of a match on the desk: a tiebreaker, and the downloads that disclose its secrets."""

import hostkit


def test_a_tiebreaker_is_entered_as_places(host, tmp_path):
    duel = hostkit.new("black-and-white-2", tmp_path / "duel.xlsx", players=["Ann", "Bo"])
    duel.start()
    duel.resolve(through="end", allow_missing=True)
    page = host.go("/").follow("Black and White II")
    assert "Ann and Bo are tied." in page.text and "Place 2" in page.text and "Place 3" not in page.text
    assert page.press("Enter the decision", Answer=["Bo", "Bo"]).status == 422
    page.press("Enter the decision", Answer=["Bo", "Ann"])
    assert "The tiebreaker puts Bo, then Ann." in duel.show()


def test_the_recap_and_the_audit_are_offered_once_the_match_is_over(host, tmp_path):
    match = hostkit.new("scoresheet", tmp_path / "match.xlsx", players=["Ann", "Bo"], settings={"stakes": "none"})
    match.start()
    page = host.go("/").follow("Scoresheet")
    assert "Audit" not in page.follow("Results").text
    assert host.go(page.link("Round") + "audit.json").status == 409
    match.submit("Scores", "Ann", {"Points": 2})
    match.submit("Scores", "Bo", {"Points": 1})
    match.resolve()
    results = page.follow("Results")
    (audit := tmp_path / "audit.json").write_bytes(results.follow("Audit").response.data)
    assert hostkit.verify(audit).passed
    assert results.follow("Recap as a web page").response.text.strip() == match.recap().strip()
    assert results.follow("Recap for a forum").response.text.strip() == match.recap(format="bbcode").strip()
