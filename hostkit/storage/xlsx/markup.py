"""Small edits to XML as text. Parsing a part and writing it out again can drop namespaces that Excel needs."""

import re

from hostkit.grid import Value
from hostkit.storage.xlsx.text import protect_escapes, shorten

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'

_LONGEST_TEXT = 32_767
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ATTRIBUTES = r"""(?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*+\s*"""


def opening(name: str) -> re.Pattern[str]:
    """Matches an element's opening tag, under any namespace prefix."""
    return re.compile(rf"<(?P<prefix>(?:\w+:)?){name}(?P<attributes>{_ATTRIBUTES})(?P<empty>/?)>")


def element(name: str) -> re.Pattern[str]:
    """Matches a whole element of a kind that never holds its own kind."""
    start = rf"<(?P<prefix>(?:\w+:)?){name}(?P<attributes>{_ATTRIBUTES})"
    return re.compile(rf"{start}(?:/>|>(?P<inside>.*?)</(?P=prefix){name}\s*>)", re.DOTALL)


def attribute(attributes: str, name: str) -> str | None:
    """The value of one of a tag's attributes, or None if it has no such attribute."""
    match = re.search(rf"""\s{name}\s*=\s*(["'])(.*?)\1""", attributes)
    return match[2] if match else None


def with_attribute(attributes: str, name: str, value: object | None) -> str:
    """The attributes with one of them set, or removed if the value is None."""
    if attribute(attributes, name) == str(value):
        return attributes
    rest = re.sub(rf"""\s{name}\s*=\s*(["']).*?\1""", "", attributes)
    return rest if value is None else f'{rest} {name}="{value}"'


def set_attribute(xml: str, name: str, key: str, value: object | None) -> str:
    """Set or remove an attribute on the first element of this name, if there is one."""

    def rewrite(tag: re.Match[str]) -> str:
        return f"<{tag['prefix']}{name}{with_attribute(tag['attributes'], key, value)}{tag['empty']}>"

    return opening(name).sub(rewrite, xml, count=1)


def append_children(xml: str, name: str, children: str) -> str:
    """Add to the end of the first element of this name."""
    start = opening(name).search(xml)
    if start and start["empty"]:
        xml = f"{xml[: start.start('empty')]}></{start['prefix']}{name}>{xml[start.end() :]}"
    if start and (end := re.compile(rf"</{start['prefix']}{name}\s*>").search(xml, start.start())):
        return xml[: end.start()] + prefixed(children, start["prefix"]) + xml[end.start() :]
    raise ValueError(f"it has no {name} element")


def prefixed(xml: str, prefix: str) -> str:
    """The XML with a namespace prefix on every tag."""
    return re.sub("<(/?)", rf"<\g<1>{prefix}", xml) if prefix else xml


def escape(text: str) -> str:
    """Text as an element's content. Characters that XML forbids are replaced."""
    if not text.isprintable():
        text = _FORBIDDEN.sub("\ufffd", text)
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def quote(text: str) -> str:
    """Text as an attribute's value, with its quotes."""
    return '"' + escape(text).replace('"', "&quot;") + '"'


def formula_cell(name: str, formula: str, saved: Value, style: int) -> str:
    """A cell with a formula, and with its saved result if it has one."""
    kind = f' t="array" ref="{name}"' if formula.startswith("{") else ""
    text = formula[2:-1] if kind else formula[1:]
    return f'<c r="{name}" s="{style}"><f{kind}>{escape(text)}</f>{"" if saved is None else f"<v>{saved}</v>"}</c>'


def cell(name: str, value: Value, style: int | str) -> str:
    """A cell. Text is typed as text, so that it is never taken for a formula."""
    if value is None or value == "":
        return f'<c r="{name}" s="{style}"/>'
    if not isinstance(value, str):
        return f'<c r="{name}" s="{style}"><v>{value}</v></c>'
    text = escape(protect_escapes(shorten(value, _LONGEST_TEXT)))
    return f'<c r="{name}" s="{style}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>'
