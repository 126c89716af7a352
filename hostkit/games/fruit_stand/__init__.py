"""Fruit Stand: undercut the other sellers, or trust them to keep the price up."""

from hostkit.games.fruit_stand.game import FruitStand

GAME = FruitStand
