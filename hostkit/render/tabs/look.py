"""The colours and type of the workbook."""

from typing import NamedTuple

from hostkit.grid import Cell, Style
from hostkit.render.tabs.names import HOST


class Theme(NamedTuple):
    """The colours of one kind of tab."""

    dark: str
    light: str

    @property
    def banner(self) -> Style:
        return Style(bold=True, colour="FFFFFF", fill=self.dark, wrap=True)

    @property
    def band(self) -> Style:
        return Style(bold=True, size=13, colour=self.dark, fill=self.light, wrap=True)

    @property
    def heading(self) -> Style:
        return Style(bold=True, size=12, colour=self.dark, wrap=True)

    @property
    def table_header(self) -> Style:
        return Style(bold=True, fill=self.light, wrap=True, ruled=True, align="left")

    @property
    def number_header(self) -> Style:
        return self.table_header._replace(align="right", indent=1)

    @property
    def link(self) -> Style:
        return Style(colour=self.dark, fill=self.light, underline=True, wrap=True)


SETUP = Theme("9A6108", "FCF0D9")
INPUT = Theme("1F5FA8", "DEEAF7")
PUBLIC = Theme("23763B", "E1F2E4")
PRIVATE = Theme("6B3FA0", "ECE4F6")
SECRET = Theme("A92C2C", "FAE5E3")

BODY = Style(wrap=True, align="left")
ASIDE = Style(italic=True, colour="5F6670", wrap=True)
CALLOUT = Style(bold=True, size=12, fill="FFF3C4", wrap=True)
TABLE_TEXT = Style(wrap=True, ruled=True, align="left")
TABLE_NUMBER = Style(ruled=True, align="right", indent=1)
TABLE_ALERT = TABLE_TEXT._replace(bold=True, colour="FFFFFF", fill=SECRET.dark)
TABLE_CAUTION = TABLE_TEXT._replace(bold=True, colour=SETUP.dark, fill=SETUP.light)
TABLE_FAINT = TABLE_TEXT._replace(colour=ASIDE.colour)

TICK = Style(align="center")
TO_HOST = Cell(f"Back to {HOST}", Style(colour=INPUT.dark, underline=True, align="center"), link=HOST)
