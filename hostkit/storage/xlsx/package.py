"""An xlsx file as a zip of parts, with the relationships and content types that tie them together."""

import posixpath
from io import BytesIO
from itertools import count
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from hostkit.storage.files import MAX_BYTES
from hostkit.storage.xlsx import markup

MAX_ELEMENTS = 1_200_000
"""In all the parts that one run parses. It bounds both time and memory."""
MAX_PARTS = 10_000

_TYPES = "[Content_Types].xml"


class TooLarge(Exception):
    """Says which limit a workbook is past."""


class Relation(NamedTuple):
    id: str
    kind: str
    part: str


class Package:
    def __init__(self, data: bytes) -> None:
        # Counted before the zip is opened, since opening it builds an object for each part.
        if data.count(b"PK\x01\x02") > MAX_PARTS:
            raise TooLarge(f"it has over {MAX_PARTS:,} parts")
        self._zip = ZipFile(BytesIO(data))
        _require_small(self._zip)
        self._original = {info.filename.lower(): info for info in self._zip.infolist()}
        self._elements = 0
        self._changed: dict[str, tuple[str, bytes | None]] = {}

    @property
    def is_changed(self) -> bool:
        return bool(self._changed)

    def __contains__(self, part: str) -> bool:
        key = part.lower()
        return self._changed[key][1] is not None if key in self._changed else key in self._original

    def data(self, part: str) -> bytes:
        if part not in self:
            raise ValueError(f"its part {part} is missing")
        key = part.lower()
        if key in self._changed:
            return self._changed[key][1] or b""
        with self._zip.open(self._original[key]) as file:
            # Asking for the stated size keeps a part that understates it from being unpacked whole.
            return file.read(self._original[key].file_size + 1)

    def text(self, part: str) -> str:
        return self.data(part).decode()

    def tree(self, part: str) -> ElementTree.Element:
        return self.parse(self.data(part))

    def parse(self, xml: bytes) -> ElementTree.Element:
        if b"<!DOCTYPE" in xml or b"\x00" in xml[:4]:
            raise ValueError("it holds XML of a kind that no spreadsheet writes")
        self.spend(_count_elements(xml))
        return ElementTree.fromstring(xml)

    def spend(self, elements: int) -> None:
        self._elements += elements
        if self._elements > MAX_ELEMENTS:
            raise TooLarge("it has too many cells")

    def put(self, part: str, text: str) -> None:
        data = text.encode()
        if part not in self or self.data(part) != data:
            self._changed[part.lower()] = part, data

    def add(self, pattern: str, text: str, content_type: str) -> str:
        """Add a part under the first free name that fits the pattern."""
        types = self.text(_TYPES)
        part = next(name for n in count(1) if (name := pattern.format(n)) not in self and f'"/{name}"' not in types)
        self.put(part, text)
        override = (
            f'<Override PartName="/{part}" ContentType="application/vnd.openxmlformats-officedocument.{content_type}"/>'
        )
        self.put(_TYPES, markup.append_children(types, "Types", override))
        return part

    def relations(self, source: str) -> list[Relation]:
        if _relations_part(source) not in self:
            return []
        found = []
        for each in self.tree(_relations_part(source)):
            target = posixpath.join("/", posixpath.dirname(source), unquote(each.attrib["Target"]))
            kind = each.attrib["Type"].rpartition("/")[2]
            found.append(Relation(each.attrib["Id"], kind, posixpath.normpath(target).lstrip("/")))
        return found

    def related(self, source: str, kind: str) -> str | None:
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
        self._drop(_relations_part(source))

    def drop_related(self, source: str, kind: str) -> None:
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
        names = {key: info.filename for key, info in self._original.items()}
        names |= {key: name for key, (name, _) in self._changed.items() if key not in names}
        buffer = BytesIO()
        with ZipFile(buffer, "w") as archive:
            for name in names.values():
                if name in self:
                    # ZipInfo's fixed date makes equal contents give equal files.
                    archive.writestr(ZipInfo(name), self.data(name), ZIP_DEFLATED, compresslevel=3)
            _require_small(archive)
        return buffer.getvalue()

    def _drop(self, part: str) -> None:
        if part in self:
            self._changed[part.lower()] = part, None


def _count_elements(xml: bytes) -> int:
    """Near enough, without parsing. Attributes count too, or one element could carry any number of them."""
    return max(xml.count(b"<") - xml.count(b"</"), xml.count(b"=") // 3)


def _require_small(archive: ZipFile) -> None:
    if sum(info.file_size for info in archive.infolist()) > MAX_BYTES:
        raise TooLarge(f"it unpacks to over {MAX_BYTES // 10**6} MB")


def _relations_part(source: str) -> str:
    folder, name = posixpath.split(source)
    return posixpath.join(folder, "_rels", f"{name}.rels")
