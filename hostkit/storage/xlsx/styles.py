"""Our cell styles, appended to a workbook's own. One that is already there is used again."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from hostkit.grid import Style
from hostkit.storage.xlsx import markup

EMPTY = f'{markup.DECLARATION}<styleSheet xmlns="{markup.MAIN}"/>'

_DEFAULTS = {
    "fonts": ['<font><sz val="11"/><name val="Calibri"/></font>'],
    "fills": ['<fill><patternFill patternType="none"/></fill>', '<fill><patternFill patternType="gray125"/></fill>'],
    "borders": ["<border/>"],
    "cellStyleXfs": ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>'],
    "cellXfs": ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>'],
    "cellStyles": ['<cellStyle name="Normal" xfId="0" builtinId="0"/>'],
}
"""What each section starts with. Small exporters leave these out, and our styles refer to them."""
_SECTIONS = ("numFmts", *_DEFAULTS, "dxfs", "tableStyles", "colors", "extLst")
"""In the order that the format demands."""
_BUILT_IN_FORMATS = {"General": 0, "@": 49}
_FIRST_CUSTOM_FORMAT = 164


class _Saved(NamedTuple):
    """What a style sheet holds before any of ours are added."""

    lists: Mapping[str, Sequence[Hashable]]
    formats: Mapping[str, int]
    listed_formats: Collection[str]
    wrapping: Collection[int]


class Styles:
    """A workbook's style sheet, which grows as styles are asked for."""

    def __init__(self, xml: str) -> None:
        self._xml = xml
        self._added: dict[str, str] = defaultdict(str)
        saved = _read(xml)
        self._lists = {section: list(items) for section, items in saved.lists.items()}
        self._formats, self._listed_formats = dict(saved.formats), set(saved.listed_formats)
        self.wrapping = set(saved.wrapping)
        """The numbers of the styles that wrap text."""
        self._indexes: dict[Style, int] = {}
        for section, defaults in _DEFAULTS.items():
            for default in defaults[len(self._lists.get(section, ())) :]:
                self._append(section, default)

    @property
    def xml(self) -> str:
        """The style sheet as it now stands. New entries are spliced in only here, since each splice searches it."""
        while self._added:
            section, entries = self._added.popitem()
            xml = markup.append_children(self._xml, section, entries)
            self._xml = markup.set_attribute(xml, section, "count", len(self._lists[section]))
        return self._xml

    def index(self, style: Style) -> int:
        """The number by which a cell refers to this style."""
        if style not in self._indexes:
            self._indexes[style] = self._find_or_add("cellXfs", self._xf(style))
            if style.wrap:
                self.wrapping.add(self._indexes[style])
        return self._indexes[style]

    def _xf(self, style: Style) -> str:
        """The style's entry in `cellXfs`. The font, fill, border and number format that it needs are added."""
        flags = {"<b/>": style.bold, "<i/>": style.italic, "<u/>": style.underline}
        marks = "".join(mark for mark, is_set in flags.items() if is_set)
        face = f'<sz val="{style.size}"/><color rgb="FF{style.colour}"/><name val="Calibri"/><family val="2"/>'
        font = f"<font>{marks}{face}</font>"
        fill = f'<fill><patternFill patternType="solid"><fgColor rgb="FF{style.fill}"/></patternFill></fill>'
        rule = '<border><left/><right/><top/><bottom style="thin"><color rgb="FFD0D4DA"/></bottom><diagonal/></border>'
        return (
            f'<xf numFmtId="{self._format_id(style.number_format)}" fontId="{self._find_or_add("fonts", font)}" '
            f'fillId="{self._find_or_add("fills", fill) if style.fill else 0}" '
            f'borderId="{self._find_or_add("borders", rule) if style.ruled else 0}" xfId="0" '
            'applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1">'
            f'<alignment horizontal="{style.align}" vertical="top" indent="{style.indent}" '
            f'wrapText="{int(style.wrap)}"/></xf>'
        )

    def _format_id(self, code: str) -> int:
        if code in _BUILT_IN_FORMATS:
            return _BUILT_IN_FORMATS[code]
        if code not in self._listed_formats:
            self._formats[code] = max([_FIRST_CUSTOM_FORMAT - 1, *self._formats.values()]) + 1
            self._listed_formats.add(code)
            self._append("numFmts", f'<numFmt numFmtId="{self._formats[code]}" formatCode={markup.quote(code)}/>')
        return self._formats[code]

    def _find_or_add(self, section: str, xml: str) -> int:
        """The place of an entry in its section, to which it is added if it is new."""
        items, shape = self._lists[section], _shape_of_text(xml)
        if shape not in items:
            self._append(section, xml)
        return items.index(shape)

    def _append(self, section: str, xml: str) -> None:
        if section not in self._lists:
            self._add_section(section)
        self._lists[section].append(_shape_of_text(xml))
        self._added[section] += xml

    def _add_section(self, section: str) -> None:
        following = next((each for each in _SECTIONS[_SECTIONS.index(section) :] if each in self._lists), None)
        if following:
            self._xml = markup.opening(following).sub(rf"<\g<prefix>{section}/>\g<0>", self._xml, count=1)
        else:
            self._xml = markup.append_children(self._xml, "styleSheet", f"<{section}/>")
        self._lists[section] = []


@lru_cache(maxsize=16)
def _read(xml: str) -> _Saved:
    """Parse a style sheet. It seldom changes from one run to the next."""
    root = fromstring(xml.encode())
    styles = enumerate(root.iterfind("{*}cellXfs/*"))
    return _Saved(
        {_local_name(section): [_shape(item) for item in section] for section in root},
        {each.attrib["formatCode"]: int(each.attrib["numFmtId"]) for each in root.iterfind(".//{*}numFmt")},
        {each.attrib["formatCode"] for each in root.iterfind("{*}numFmts/*")},
        {index for index, xf in styles if any(each.get("wrapText") in ("1", "true") for each in xf)},
    )


def _local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


@cache
def _shape_of_text(xml: str) -> Hashable:
    return _shape(fromstring(xml.encode()))


def _shape(element: Element) -> Hashable:
    """A value that is equal for elements that say the same, whatever their prefixes and order of attributes."""
    return _local_name(element), frozenset(element.attrib.items()), tuple(map(_shape, element))
