"""Dealing whatever setup is blank, and checking the whole of it."""

from collections.abc import Iterable

from hostkit.kit import Fault, Row, Rule
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.standard import MATCH

# About 80 bits, if they are random hexadecimal digits.
_STRONG_SEED_LENGTH = 20


class SetupTabs:
    """The setup as the sheet has it, whose cells must all be readable."""

    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self._setup, self._lines = inputs.setup_as_typed()
        self._typed = set(self._setup.tabs)
        self._typed_rulings = self._setup.rulings.reading()

    def deal(self, fresh_seed: str) -> None:
        self._setup.seed = self._setup.seed or fresh_seed
        self._inputs.game.deal(self._setup)

    def faults(self) -> list[Fault]:
        """What is wrong with the setup.

        A dealer can only do so much with faulty tabs, so faults in what the host typed come first.
        """
        faults = list(self._inputs.game.check(self._setup))
        dealt = self._dealt()
        typed = [fault for fault in faults if fault.where not in dealt and type(fault.where) not in dealt]
        return typed or faults

    def report(self, faults: Iterable[Fault]) -> None:
        for text, where, field in faults:
            header = next((column.header for column in where.columns if column.name == field), "")
            if not where.tab:
                self._inputs.match.reject(header, text)
            else:
                line = self._lines.get(id(where))
                self._inputs.tables[where.tab].reject(text, line.number if line else None, header)

    def write_deal(self) -> None:
        inputs, setup = self._inputs, self._setup
        for kind in self._dealt():
            for row in setup.tabs[kind]:
                self._lines[id(row)] = inputs.tables[kind.tab].append(row.reading())
        rulings = {name: text for name, text in setup.rulings.reading().items() if name not in self._typed_rulings}
        seed = {} if inputs.match.text("seed") else {"seed": setup.seed}
        for name, text in (seed | rulings).items():
            inputs.match.write(name, text)
        inputs.settings = inputs.match.settings(inputs.game, inputs.roster)
        # A setup tab that is still blank is drawn from the seed during play. The host's rules never are.
        relies_on_seed = not (self._typed | {Rule}).issuperset(inputs.game.setup_tabs)
        if relies_on_seed and len(setup.seed) < _STRONG_SEED_LENGTH and (line := inputs.match.line("seed")):
            text = (
                "This seed is so short that a player could find it by trying seeds against the opening post, "
                "and so learn the whole deal. For a real match, make a new workbook and leave the seed blank."
            )
            inputs.warnings.append(inputs.tables[MATCH.name].problem("warning", text, line.number, "Value"))

    def _dealt(self) -> list[type[Row]]:
        return [kind for kind, rows in self._setup.tabs.items() if rows and kind not in self._typed]
