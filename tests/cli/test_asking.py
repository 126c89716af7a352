import click
import pyperclip
import pytest

from hostkit.cli import asking


@pytest.mark.parametrize(
    ("typed", "taken"), [("\x16", "copied"), ("\x16\x16", "copied"), ("\x16pasted", "pasted"), ("pasted", "pasted")]
)
def test_ctrl_v_at_a_hidden_prompt_takes_the_clipboard(monkeypatch, typed, taken):
    monkeypatch.setattr(asking, "_is_terminal", lambda: True)
    monkeypatch.setattr(click, "prompt", lambda question, **options: typed)
    monkeypatch.setattr(pyperclip, "paste", lambda: "copied")
    assert asking.secret("Paste the URL") == taken
