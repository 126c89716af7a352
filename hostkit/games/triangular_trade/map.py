"""The seven continents, and how far apart they are."""

from collections.abc import Iterable
from enum import StrEnum

from hostkit.kit import Choice


class Continent(StrEnum):
    """The continents, in map order, which is the order of every default."""

    NORTH_AMERICA = "North America"
    SOUTH_AMERICA = "South America"
    AFRICA = "Africa"
    EUROPE = "Europe"
    ASIA = "Asia"
    AUSTRALIA = "Australia"
    ANTARCTICA = "Antarctica"

    @property
    def code(self) -> str:
        return _SHORT_FORMS[self][0]


NA, SA, AF, EU, AS, AU, AN = Continent

NEIGHBOURS = {
    NA: (SA, EU, AS),
    SA: (NA, AF, AN),
    AF: (SA, EU, AU, AN),
    EU: (NA, AF, AS),
    AS: (NA, EU, AU),
    AU: (AF, AS, AN),
    AN: (SA, AF, AU),
}
"""Each continent's, in map order."""

_SHORT_FORMS = {
    NA: ("NA", "N.A.", "N Am", "N America", "N. America"),
    SA: ("SA", "S.A.", "S Am", "S America", "S. America"),
    AF: ("AF", "Afr"),
    EU: ("EU", "Eur"),
    AS: ("AS",),
    AU: ("AU", "Aus", "OC", "Oceania"),
    AN: ("AN", "Ant", "Antarctic"),
}

CONTINENT = Choice(Continent, {form: continent for continent, forms in _SHORT_FORMS.items() for form in forms})


def is_near(one: Continent, other: Continent) -> bool:
    """Whether they are at most 1 apart. Any other two are exactly 2 apart."""
    return one is other or other in NEIGHBOURS[one]


def in_map_order(continents: Iterable[Continent]) -> list[Continent]:
    wanted = set(continents)
    return [continent for continent in Continent if continent in wanted]


def can_gather(locations: Iterable[Continent]) -> bool:
    """Whether a group may share a chat: all are on one continent, or on two adjacent ones."""
    occupied = list(set(locations))
    return len(occupied) <= 1 or (len(occupied) == 2 and is_near(*occupied))
