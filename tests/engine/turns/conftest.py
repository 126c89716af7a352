from tests.delivery.sheets.conftest import clock  # noqa: F401
from tests.support.google import google  # noqa: F401
