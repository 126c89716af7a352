"""An xlsx file as a zip of parts, with the relationships and content types that tie them together."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import chain, count, islice
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from hostkit.storage.files import MAX_BYTES
from hostkit.storage.xlsx import markup
from hostkit.storage.xlsx.caches import XmlCache

MAX_ELEMENTS = 1_200_000
"""In all the parts that one run parses. It bounds both time and memory."""
MAX_PARTS = 10_000

_TYPES = "[Content_Types].xml"
_STEP = 1_000_000
_EMPTY_CELL = re.compile(rb"<c r=[^<>]*+(?:(?<=/)>|></c>)")
_EMPTY_ROW = re.compile(rb"<row r=[^<>]*+(?:(?<=/)>|></row>)")
_ROW_END = re.compile(rb"</((?:\w+:)?)row>")

_trees: XmlCache[ElementTree.Element] = XmlCache()
_unpacked: XmlCache[dict[str, bytes]] = XmlCache()
"""By a file's contents, those of its parts that have been unpacked."""


class TooLarge(Exception):
    """Says which limit a workbook is past."""

    def __init__(self, why: str, sizes: Mapping[str, int] | None = None) -> None:
        super().__init__(why)
        self.sizes = sizes or {}
        """How much each part counts towards that limit, by its name in lower case."""


class Relation(NamedTuple):
    """A tie from one part to another, such as from the workbook to a worksheet."""

    id: str
    kind: str
    part: str


class Package:
    """The parts of one file, with the changes made to them so far. Their names are alike in any case."""

    def __init__(self, data: bytes) -> None:
        _require_few_parts(data)
        self._zip = ZipFile(BytesIO(data))
        _require_small(self._zip, 2 * MAX_BYTES)
        self._original = {_part_name(info).lower(): info for info in self._zip.infolist()}
        self._elements: dict[str, int] = {}
        """Of each part that has been parsed."""
        self._merged: dict[str, int] = {}
        self._unpacked = _unpacked.get(data) or {}
        _unpacked.put(data, self._unpacked, len(data) + _unpacked_size(self._zip))
        self._changed: dict[str, tuple[str, bytes | None]] = {}

    @property
    def is_changed(self) -> bool:
        return bool(self._changed)

    def __contains__(self, part: str) -> bool:
        key = part.lower()
        return self._changed[key][1] is not None if key in self._changed else key in self._original

    def require_small(self) -> None:
        """Refuse a file that unpacks to more than the limit. Up to twice that, it can be opened to find the cause."""
        _require_small(self._zip, MAX_BYTES)

    def data(self, part: str) -> bytes:
        if part not in self:
            raise ValueError(f"its part {part} is missing")
        key = part.lower()
        if key in self._changed:
            return self._changed[key][1] or b""
        if key not in self._unpacked:
            with self._zip.open(self._original[key]) as file:
                # Asking for the stated size keeps a part that understates it from being unpacked whole.
                self._unpacked[key] = file.read(self._original[key].file_size + 1)
        return self._unpacked[key]

    def text(self, part: str) -> str:
        return self.data(part).decode()

    def xml(self, part: str, rows: int | None = None) -> bytes:
        """A part to parse, unless that takes the run past its limit on elements. `rows` cuts a worksheet short."""
        xml = _without_empty_cells(self.data(part))
        if b"<!DOCTYPE" in xml or b"\x00" in xml[:4]:
            raise ValueError("it holds XML of a kind that no spreadsheet writes")
        if rows and (last := next(islice(_ROW_END.finditer(xml), rows - 1, None), None)):
            xml = xml[: last.end()] + b"</%ssheetData></%sworksheet>" % (last[1], last[1])
        self._elements[part.lower()] = _count_elements(xml)
        self._require_few_elements()
        return xml

    def tree(self, part: str) -> ElementTree.Element:
        """A parsed part, which other runs share and so must not be changed."""
        xml = self.xml(part)
        if (tree := _trees.get(xml)) is None:
            tree = ElementTree.fromstring(xml)
            _trees.put(xml, tree, len(xml))
        return tree

    def count_merged(self, part: str, cells: int) -> None:
        """Count the cells that a worksheet's merges cover as elements, since each is visited."""
        self._merged[part.lower()] = cells
        self._require_few_elements()

    def put(self, part: str, text: str) -> None:
        """Set the contents of a part."""
        data = text.encode()
        if part not in self or self.data(part) != data:
            self._changed[part.lower()] = part, data

    def add(self, pattern: str, text: str, content_type: str, first: str = "1") -> str:
        """Add a part under the first free name that fits the pattern, which is tried with `first`, 2, 3 and so on."""
        types = self.text(_TYPES)
        names = map(pattern.format, chain([first], count(2)))
        part = next(name for name in names if name not in self and f'"/{name}"' not in types)
        self.put(part, text)
        override = (
            f'<Override PartName="/{part}" ContentType="application/vnd.openxmlformats-officedocument.{content_type}"/>'
        )
        self.put(_TYPES, markup.append_children(types, "Types", override))
        return part

    def relations(self, source: str) -> Sequence[Relation]:
        """The ties from a part, or from the file itself if `source` is empty."""
        listing = _relations_part(source)
        return _relations(source, self.tree(listing)) if listing in self else ()

    def related(self, source: str, kind: str) -> str | None:
        """The first part of this kind that is tied to the source."""
        return next((each.part for each in self.relations(source) if each.kind == kind), None)

    def relate(self, source: str, kind: str, part: str) -> str:
        """Tie a part to its source, and return the id of the tie."""
        rels = _relations_part(source)
        xml = (
            self.text(rels)
            if rels in self
            else f'{markup.DECLARATION}<Relationships xmlns="{markup.PACKAGE}/relationships"/>'
        )
        id = next(id for n in count(1) if (id := f"rId{n}") not in xml)
        target = posixpath.relpath(f"/{part}", f"/{posixpath.dirname(source)}")
        relation = f'<Relationship Id="{id}" Type="{markup.RELATIONS}/{kind}" Target="{target}"/>'
        self.put(rels, markup.append_children(xml, "Relationships", relation))
        return id

    def drop_relations(self, source: str) -> None:
        """Untie all parts from this one."""
        self._drop(_relations_part(source))

    def drop_related(self, source: str, kind: str) -> None:
        """Remove the part of this kind, with its tie and its content type."""
        if part := self.related(source, kind):
            self._drop(part)
            for listing, name, clue in (
                (_relations_part(source), "Relationship", f"/{kind}"),
                (_TYPES, "Override", part),
            ):
                entry = next(
                    (each for each in markup.element(name).finditer(self.text(listing)) if clue in each[0]), None
                )
                self.put(listing, self.text(listing).replace(entry[0] if entry else "", ""))

    def to_bytes(self) -> bytes:
        """The file with its changes, unless the next run would refuse it as too large."""
        for key in self._changed.keys() & self._elements.keys():
            self._elements[key] = _count_elements(_without_empty_cells(self._changed[key][1] or b""))
        self._require_few_elements()
        names = {key: _part_name(info) for key, info in self._original.items()}
        names |= {key: name for key, (name, _) in self._changed.items() if key not in names}
        parts, buffer = {key: self.data(key) for key in names if key in self}, BytesIO()
        with ZipFile(buffer, "w") as archive:
            for key, part in parts.items():
                # ZipInfo's fixed date makes equal contents give equal files.
                archive.writestr(ZipInfo(names[key]), part, ZIP_DEFLATED, compresslevel=3)
            _require_small(archive, MAX_BYTES)
        data = buffer.getvalue()
        _require_few_parts(data)
        if len(data) > MAX_BYTES:
            raise TooLarge(f"it is over {MAX_BYTES // 10**6} MB")
        _unpacked.put(data, parts, len(data) + _unpacked_size(archive))
        return data

    def _require_few_elements(self) -> None:
        if sum(self._elements.values()) + sum(self._merged.values()) > MAX_ELEMENTS:
            sizes = {part: count + self._merged.get(part, 0) for part, count in self._elements.items()}
            raise TooLarge("it has too many cells", sizes)

    def _drop(self, part: str) -> None:
        if part in self:
            self._changed[part.lower()] = part, None


def _count_elements(xml: bytes) -> int:
    """Estimate the elements without parsing. Attributes count too, or one element could carry any number."""
    return max(xml.count(b"<") - xml.count(b"</"), xml.count(b"=") // 3)


def _without_empty_cells(xml: bytes) -> bytes:
    """A large part without its empty cells and rows, of which formatting a whole column can leave a million."""
    if len(xml) <= _STEP:
        return xml
    # In steps, to spare memory.
    pieces, start = [], 0
    while start < len(xml):
        end = xml.find(b"<row ", start + _STEP)
        end = min(len(xml) if end < 0 else end, start + 2 * _STEP)
        pieces.append(_EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", xml[start:end])))
        start = end
    return b"".join(pieces)


def _part_name(info: ZipInfo) -> str:
    """A part's name with forward slashes, where some Windows zip tools write backslashes."""
    return info.filename.replace("\\", "/")


def _require_few_parts(data: bytes) -> None:
    # Counted without opening the zip, which builds an object for each part.
    if data.count(b"PK\x01\x02") > MAX_PARTS:
        raise TooLarge(f"it has over {MAX_PARTS:,} parts")


def _unpacked_size(archive: ZipFile) -> int:
    return sum(info.file_size for info in archive.infolist())


def _require_small(archive: ZipFile, limit: int) -> None:
    if _unpacked_size(archive) > limit:
        sizes = {_part_name(info).lower(): info.file_size for info in archive.infolist()}
        raise TooLarge(f"it unpacks to over {MAX_BYTES // 10**6} MB", sizes)


@lru_cache(maxsize=32)
def _relations(source: str, listing: ElementTree.Element) -> tuple[Relation, ...]:
    found = []
    for each in listing:
        target = posixpath.join("/", posixpath.dirname(source), unquote(each.attrib["Target"]).replace("\\", "/"))
        kind = each.attrib["Type"].rpartition("/")[2]
        found.append(Relation(each.attrib["Id"], kind, posixpath.normpath(target).lstrip("/")))
    return tuple(found)


def _relations_part(source: str) -> str:
    """The part that lists the ties from this one."""
    folder, name = posixpath.split(source)
    return posixpath.join(folder, "_rels", f"{name}.rels")
