import json

import pytest

import hostkit
from tests.support.corruption import corruption, everyone_bids


@pytest.fixture
def desk():
    """Two rounds in. Bids has Ann, Bo and Cy in rows 2 to 4 for round 1, and in rows 5 to 7 for round 2."""
    desk = corruption(*everyone_bids(1), *everyone_bids(2))
    desk.resolve(through=2)
    return desk


@pytest.fixture
def verify(tmp_path):
    """The verdict on an audit, or on a desk's once it has been played out."""

    def verify(subject, **options):
        if isinstance(subject, hostkit.Match):
            subject.play()
            subject = json.loads(subject.audit())
        (file := tmp_path / "audit.json").write_text(json.dumps(subject))
        return hostkit.verify(file, **options)

    return verify


@pytest.fixture
def audit(desk):
    desk.play()
    return json.loads(desk.audit())
