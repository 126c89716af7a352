import json

import pytest

import hostkit
from tests.support.corruption import corruption, everyone_bids


@pytest.fixture
def match():
    """Two rounds in. Bids has Ann, Bo and Cy in rows 2 to 4 for round 1, and in rows 5 to 7 for round 2."""
    match = corruption(*everyone_bids(1), *everyone_bids(2))
    match.resolve(through=2)
    return match


@pytest.fixture
def verify(tmp_path):
    """The verdict on an audit, or on a match's once it has been played out."""

    def verify(subject, **options):
        if isinstance(subject, hostkit.Match):
            subject.play()
            subject = json.loads(subject.audit())
        (file := tmp_path / "audit.json").write_text(json.dumps(subject))
        return hostkit.verify(file, **options)

    return verify


@pytest.fixture
def audit(match):
    match.play()
    return json.loads(match.audit())
