"""Our cell styles, appended to a workbook's own. One that is already there is used again."""

from collections.abc import Hashable
from xml.etree.ElementTree import Element, fromstring

from hostkit.grid import Style
from hostkit.storage.xlsx import markup

MINIMAL = (
    f'{markup.DECLARATION}<styleSheet xmlns="{markup.MAIN}"><fonts><font><sz val="11"/></font></fonts><fills>'
    '<fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders><border/></borders><cellXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellXfs>'
    "</styleSheet>"
)
_BUILT_IN_FORMATS = {"General": 0, "@": 49}
_FIRST_CUSTOM_FORMAT = 164


class Styles:
    def __init__(self, xml: str) -> None:
        self.xml = xml
        root = fromstring(xml.encode())
        self._lists = {_name(section): [_shape(item) for item in section] for section in root}
        self._formats = {
            each.attrib["formatCode"]: int(each.attrib["numFmtId"]) for each in root.iterfind(".//{*}numFmt")
        }
        self._listed_formats = {each.attrib["formatCode"] for each in root.iterfind("{*}numFmts/*")}
        self._indexes: dict[Style, int] = {}

    def index(self, style: Style) -> int:
        if style not in self._indexes:
            self._indexes[style] = self._find("cellXfs", self._xf(style))
        return self._indexes[style]

    def _xf(self, style: Style) -> str:
        marks = "<b/>" * style.bold + "<i/>" * style.italic + "<u/>" * style.underline
        face = f'<sz val="{style.size}"/><color rgb="FF{style.colour}"/><name val="Calibri"/><family val="2"/>'
        font = f"<font>{marks}{face}</font>"
        fill = f'<fill><patternFill patternType="solid"><fgColor rgb="FF{style.fill}"/></patternFill></fill>'
        rule = '<border><left/><right/><top/><bottom style="thin"><color rgb="FFD0D4DA"/></bottom><diagonal/></border>'
        return (
            f'<xf numFmtId="{self._format_id(style.number_format)}" fontId="{self._find("fonts", font)}" '
            f'fillId="{self._find("fills", fill) if style.fill else 0}" '
            f'borderId="{self._find("borders", rule) if style.ruled else 0}" xfId="0" '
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
            if "numFmts" not in self._lists:
                self._lists["numFmts"] = []
                self.xml = markup.opening("fonts").sub(r"<\g<prefix>numFmts/>\g<0>", self.xml, count=1)
            self._find("numFmts", f'<numFmt numFmtId="{self._formats[code]}" formatCode={markup.quote(code)}/>')
        return self._formats[code]

    def _find(self, section: str, xml: str) -> int:
        items, shape = self._lists[section], _shape(fromstring(xml.encode()))
        if shape not in items:
            items.append(shape)
            self.xml = markup.append_children(self.xml, section, xml)
            self.xml = markup.set_attribute(self.xml, section, "count", len(items))
        return items.index(shape)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _shape(element: Element) -> Hashable:
    return _name(element), frozenset(element.attrib.items()), tuple(map(_shape, element))
