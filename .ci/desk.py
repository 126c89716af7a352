"""Start an installed desk, and load a match's page with every file that it needs."""

import re
import subprocess
import sys
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener


def load_page(address: str) -> None:
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    page = browser.open(address).read().decode()
    assets = urljoin(address, "/assets/")
    fonts = re.findall(r"url\((\S+\.ttf)\)", browser.open(assets + "desk.css").read().decode())
    for name in (*re.findall(r'"/assets/(.+?)"', page), *fonts):
        browser.open(assets + name).read()


if __name__ == "__main__":
    command = [sys.executable, "-m", "hostkit", "desk", sys.argv[1], "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as desk:
        try:
            load_page(desk.stdout.readline().split()[-1])
        finally:
            desk.terminate()
