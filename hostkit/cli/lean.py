"""Loading openpyxl without what it only may use."""

import sys

_UNNEEDED = ("numpy", "PIL")


def import_openpyxl() -> None:
    """openpyxl imports NumPy and Pillow if they are there, which doubles its start-up, and hostkit hands it neither.

    Only the command does this. A program that uses the library may want openpyxl whole.
    """
    hidden = [name for name in _UNNEEDED if name not in sys.modules]
    # Python takes None here to mean that the module cannot be imported.
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import openpyxl  # noqa: F401
    finally:
        for name in hidden:
            del sys.modules[name]
