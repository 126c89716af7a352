"""Make the pictures that docs/sending.md shows. Run `python -m tools.pictures`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

import hostkit
from hostkit.match.examples import new_example
from tools.generate import ROOT


def main() -> None:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        match = folder / "match.xlsx"
        new_example("triangular-trade", match)
        hostkit.open(match).resolve(through=4, allow_missing=True)
        _keep(hostkit.save_pictures(match, folder, to="Ann", round=5)[0], "own-map.png")
        _keep(hostkit.save_pictures(ROOT / "examples" / "season" / "season.xlsx", folder)[-1], "season-chart.png")


def _keep(picture: Path, name: str) -> None:
    """With a palette, which keeps the repository small."""
    image = Image.open(picture).quantize(256, Image.Quantize.MAXCOVERAGE)
    image.save(ROOT / "docs" / name, optimize=True)


if __name__ == "__main__":
    main()
