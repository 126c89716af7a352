from tests.support.google import google  # noqa: F401
