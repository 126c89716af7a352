from hostkit.match.ownership import read_journal
from hostkit.render.images import said_pictures
from hostkit.render.images.results import final_results
from hostkit.testing.memory import MemoryMatch


def badges(match):
    journal = read_journal(match)
    found = {said.cause: final_results(said, journal) for said in journal.said.values() if said.to is None}
    assert [cause for cause, results in found.items() if results] == ["finish"]
    [picture] = said_pictures(journal.told()["finish", None], journal)
    assert "Result" in picture.alt
    return {player: text for player, (text, _) in found["finish"].items()}


def test_the_final_standings_mark_what_is_settled():
    tabs = {
        "Players": "Player\nAnn\nBo\nCy\nDi",
        "Scores": "Round, Player, Points\n1, Ann, 4\n1, Bo, 3\n1, Cy, 2\n1, Di, 1",
    }
    match = MemoryMatch("scoresheet", tabs, {"rounds": 1, "stakes": "main match"})
    match.play()
    assert badges(match) == {"Ann": "2 tokens", "Di": "Candidate"}
    match.decide("token gift", "Bo")
    match.decide("death match opponent", "Cy")
    assert badges(match) == {"Ann": "1 token", "Bo": "1 token", "Cy": "Opponent", "Di": "Candidate"}
