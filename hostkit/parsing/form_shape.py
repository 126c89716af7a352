"""Recognising a Google Form's tab. Its name and first headers are in its owner's language, and may be renamed."""

import re
from datetime import datetime

from hostkit.grid import Grid
from hostkit.kit import Roster, Unreadable, fold
from hostkit.kit.kinds import Time
from hostkit.parsing.cells import cell_text

EMAIL, CODE = "Email", "Code"
"""The columns of Players by which a response's author is known."""

# The titles of the column that Forms itself adds. A question called Email is typed in, and proves nothing.
_EMAIL_TITLES = (
    "Email Address",
    "Adres e-mail",
    "Adresse e-mail",
    "Dirección de correo electrónico",
    "E-Mail-Adresse",
    "E-mailadres",
    "Endereço de e-mail",
    "Endereço de email",
    "Indirizzo email",
    "Адрес электронной почты",
    "メールアドレス",
    "电子邮件地址",
    "電子郵件地址",
    "이메일 주소",
)
PROOF_TITLES = {fold(title): EMAIL for title in _EMAIL_TITLES} | {fold(CODE): CODE}
"""The column of Players that the answers under each folded title must match."""


def is_named_as_form(name: str) -> bool:
    return bool({"form", "forms", "responses"} & set(re.findall(r"[^\W_]+", name.casefold())))


def is_form(grid: Grid) -> bool:
    """Whether a tab is read as responses: it has timestamps, and a form's name or a column that proves the author."""
    has_proof = any(fold(cell_text(title)) in PROOF_TITLES for title in grid.rows.get(1, {}).values())
    return (has_proof or is_named_as_form(grid.name)) and timestamp_column(grid) is not None


def timestamp_column(grid: Grid) -> int | None:
    """The column headed Timestamp, or else the first column if it starts with a date and time."""
    for place, title in grid.rows.get(1, {}).items():
        if fold(cell_text(title)) == "timestamp":
            return place
    first = next((row[1] for number, row in grid.rows.items() if number > 1 and 1 in row), None)
    if not isinstance(first, datetime):
        try:
            Time().read(cell_text(first), Roster())
        except Unreadable:
            return None
    return 1
