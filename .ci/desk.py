"""Start an installed desk, and load a match's page with every file that it needs."""

import re
import subprocess
import sys

import requests

command = [sys.executable, "-m", "hostkit", "desk", sys.argv[1], "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as desk, requests.Session() as session:
    try:
        address = desk.stdout.readline().split()[-1]
        session.trust_env = False
        page = session.get(address)
        page.raise_for_status()
        assets = address.partition("/books/")[0] + "/assets/"
        fonts = re.findall(r"url\((\S+\.ttf)\)", session.get(assets + "desk.css").text)
        for name in (*re.findall(r'"/assets/(.+?)"', page.text), *fonts):
            session.get(assets + name).raise_for_status()
    finally:
        desk.terminate()
