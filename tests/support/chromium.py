"""Headless Chromium, as a fixture."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tools.screenshots import CHROMIUM_FLAGS


@pytest.fixture(scope="module", name="browser")
def chromium():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        assert not os.environ.get("CI"), "CI must install Chromium"
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
