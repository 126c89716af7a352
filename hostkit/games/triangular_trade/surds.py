"""Sums of square roots, kept exact, so that scores tie when they are equal and only then."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import fsum, isqrt, prod, sqrt


@dataclass(frozen=True)
class Surd:
    """A sum of rational multiples of the roots of square-free numbers.

    Such roots are linearly independent over the rationals, so equal sums have equal terms.
    """

    terms: tuple[tuple[int, Fraction], ...] = ()
    """Each square-free number, in rising order, with its root's coefficient, which is never 0."""

    @classmethod
    def root(cls, factors: Iterable[int], over: int = 1) -> "Surd":
        """The square root of the product of these positive numbers, divided by `over`."""
        powers = Counter(prime for factor in factors for prime in _primes_of(factor))
        outside = prod(prime ** (power // 2) for prime, power in powers.items())
        inside = prod(prime for prime, power in powers.items() if power % 2)
        return cls(((inside, Fraction(outside, over)),))

    @classmethod
    def rational(cls, number: Fraction) -> "Surd":
        return cls(((1, number),) if number else ())

    def __add__(self, other: "Surd") -> "Surd":
        terms = dict(self.terms)
        for number, coefficient in other.terms:
            terms[number] = terms.get(number, 0) + coefficient
        return Surd(tuple(sorted(term for term in terms.items() if term[1])))

    def __neg__(self) -> "Surd":
        return Surd(tuple((number, -coefficient) for number, coefficient in self.terms))

    def __lt__(self, other: "Surd") -> bool:
        return self != other and (other + -self)._is_positive()

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __float__(self) -> float:
        return fsum(coefficient * sqrt(number) for number, coefficient in self.terms)

    def _is_positive(self) -> bool:
        """Estimate ever more finely until the sign is beyond doubt, as it must become for any sum but 0."""
        # Each whole root below falls short by less than 1, at any scale.
        doubt = sum(abs(coefficient) for _, coefficient in self.terms)
        scale = 2**32
        while True:
            estimate = sum(coefficient * isqrt(number * scale**2) for number, coefficient in self.terms)
            if not -doubt <= estimate <= doubt:
                return estimate > 0
            scale **= 2


def _primes_of(number: int) -> Iterator[int]:
    """A number's prime factors, with repeats."""
    for divisor in range(2, isqrt(number) + 1):
        while number % divisor == 0:
            yield divisor
            number //= divisor
    if number > 1:
        yield number
