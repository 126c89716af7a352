import json
from io import BytesIO

import pytest
from PIL import Image

from hostkit.engine.journal.encoding import decode_blocks, encode_blocks
from hostkit.games.triangular_trade.sketches import Built, estates, map_marks
from hostkit.kit import Box, Bullets, Heading, Label, Shape, Sketch, Table
from hostkit.render.images import message_pictures
from hostkit.render.images.canvas import Canvas
from hostkit.render.images.charts import Badge, Chart, ChartRow, draw_chart
from hostkit.render.images.lettering import TextStyle, drawable
from hostkit.render.text.plain import plain_text

TITLE = Heading("Round 1 results")
TABLE = Table(("Player", "Score"), [("Ann", 3)])
SKETCH = Sketch(
    (Shape("faint", (0, 0, 9, 9)), Box("plain", (0, 0, 60, 30), "A\nb"), Label("strong", (0, 40, 60, 9), "C"))
)


@pytest.fixture
def written(monkeypatch):
    """Every piece of text that is drawn, with its left and right edges and its size."""
    found, draw = [], Canvas.text

    def record(canvas, x, middle, text, type, colour="white", align="l"):
        left = x - type.width(text) * {"l": 0, "m": 0.5, "r": 1}[align]
        found.append((text, left, left + type.width(text), type.size))
        draw(canvas, x, middle, text, type, colour, align)

    monkeypatch.setattr(Canvas, "text", record)
    return found


def assert_fits_a_preview(pngs, written):
    sizes = [Image.open(BytesIO(png)).size for png in pngs]
    assert sizes and all(width == 1100 and height <= 700 for width, height in sizes)
    assert all(left >= 0 and right <= 1100 and size >= 22 for _, left, right, size in written)


def texts(written):
    return [text for text, *_ in written]


@pytest.mark.parametrize("blocks", [[], [TITLE, "Words.", Bullets(["More."])], [TABLE], [TITLE, Table(["A"], [])]])
def test_some_messages_are_not_worth_a_picture(blocks):
    assert message_pictures(blocks) == []


def test_a_sketch_stands_for_the_tables_after_it():
    names = [each.name for each in message_pictures([TITLE, TABLE, Heading("Map"), SKETCH, Heading("Lots"), TABLE])]
    assert names == ["round-1-results.png", "map.png"]


def test_a_lead_between_two_tables_goes_with_the_second(written):
    message_pictures([TITLE, TABLE, "Ann leads.", "The missions:", TABLE])
    assert "Ann leads." in texts(written)
    assert [text for text in texts(written) if "missions" in text] == ["Round 1 results \u2013 The missions"]


def test_a_sketch_survives_the_journal_and_adds_nothing_to_the_text():
    assert decode_blocks(json.loads(json.dumps(encode_blocks([SKETCH])))) == (SKETCH,)
    assert plain_text([TITLE, SKETCH, "Words."]) == plain_text([TITLE, "Words."])


def test_a_private_picture_says_whose_it_is(written):
    [picture] = message_pictures([TITLE, TABLE], to="Émile")
    assert picture.name == "PRIVATE-round-1-results.png" and "Private: Émile" in texts(written)


def test_thirteen_players_fit_one_picture_that_keeps_its_lead(written):
    table = Table(("Player", *"ABCDEFGH"), [(f"Player {n}", *range(20, 28)) for n in range(14)])
    pictures = message_pictures([TITLE, "All chips so far:", table])
    assert len(pictures) == 1 and "All chips so far" in texts(written)[0]


@pytest.mark.parametrize(("rows", "columns", "name"), [(3, 2, "Ann"), (40, 3, "Ann"), (13, 25, "W" * 40)])
def test_a_table_is_split_and_loses_no_cell(rows, columns, name, written):
    cells = [[1000 + row * columns + column for column in range(columns)] for row in range(rows)]
    pictures = message_pictures([TITLE, Table(("Player", *["Score"] * columns), ([name, *row] for row in cells))])
    assert_fits_a_preview([each.png for each in pictures], written)
    assert sorted(int(text) for text in texts(written) if text.isdigit()) == [cell for row in cells for cell in row]
    assert len({each.name for each in pictures}) == len(pictures)


def test_a_crowd_that_overflows_the_map_follows_it(written):
    crowd = [f"Bartholomew{number}," for number in range(13)]
    pictures = message_pictures([TITLE, Sketch(map_marks({"Europe": " ".join(crowd)}))])
    assert_fits_a_preview([each.png for each in pictures], written)
    assert len(pictures) == 2 and set(crowd) <= set(" ".join(texts(written)).split())


def test_a_long_season_is_split(written):
    won = Badge("W", "Won", "green", "white")
    rows = [ChartRow("1st", f"{'Long name ' * (number % 5)}{number}", [won] * 15, "5") for number in range(20)]
    pngs = list(draw_chart(Chart("Season", ("Episode", ["1"] * 15, "Garnets"), rows, [won])))
    assert_fits_a_preview(pngs, written)
    assert texts(written).count("W") == 20 * 15 + len(pngs)


def test_the_map_has_the_eleven_borders():
    assert sum(isinstance(mark, Shape) for mark in map_marks({})) == 11


def test_a_house_keeps_its_shape():
    # A 3-4-5 triangle on a base of 22 is 22 x 12/25 high, with its peak 22 x 16/25 along.
    [sketch] = estates({"Ann": [Built("CAT", (3, 4, 5), "0.5000")]})
    [(left, ground, peak, top, right, *_)] = [mark.path for mark in sketch.marks if isinstance(mark, Shape)]
    assert (right - left, ground - top, peak - left) == (22, 11, 14)


def test_every_house_of_a_great_builder_is_drawn():
    sketches = list(estates({name: [Built("CAT", (3, 4, 5), "0.5000")] * 5 for name in ("Ann", "Bo", "Cy")}))
    assert [sum(isinstance(mark, Shape) for mark in each.marks) for each in sketches] == [10, 5]


@pytest.mark.parametrize("name", ["Émile", "Łukasz Nguyễn", "Дмитрий", "Αλέξανδρος"])
def test_names_in_the_font_are_kept(name):
    assert drawable(name) == name


@pytest.mark.parametrize(
    ("name", "shown"), [("민수", "MinSu"), ("さくら", "sakura"), ("Bo🦊", "Bo:fox:"), ("E\u0301\u202e\nB", "É B")]
)
def test_other_names_are_spelled_out(name, shown):
    assert drawable(name) == shown


def test_wrapping_keeps_the_items_of_a_list_whole():
    type = TextStyle(30)
    assert type.wrap("2 Green, 2 Pink", type.width("2 Green, 2 P")) == ["2 Green,", "2 Pink"]
