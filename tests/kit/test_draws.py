from collections import Counter
from hashlib import sha256

from hostkit.kit import Draws


def test_draws_are_sha256_of_the_seed_the_purpose_and_a_count():
    prefix = sha256(b"seed").digest() + sha256(b"purpose").digest()
    expected = [int(sha256(prefix + bytes(7) + bytes([n])).hexdigest(), 16) % 1000 for n in (1, 2, 3)]
    draws = Draws("seed", "purpose")
    assert [draws.below(1000) for _ in expected] == expected


def test_every_order_is_about_as_likely():
    draws = Draws("seed", "fairness")
    orders = Counter("".join(draws.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
