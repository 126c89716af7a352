"""`hostkit desk`, as a process."""

import re
import socket
import subprocess
import sys

import pytest
import requests
from click.testing import CliRunner

from hostkit.cli.commands import hostkit_command


def test_it_prints_an_address_on_loopback_that_opens_the_workbook(match):
    command = [sys.executable, "-m", "hostkit", "desk", match.location, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as desk, requests.Session() as session:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/\S+", desk.stdout.readline())[0]
            session.trust_env = False
            assert session.get(address.partition("?")[0]).status_code == 403
            assert "Waiting for Ann, Bo and Cy." in session.get(address).text
        finally:
            desk.terminate()


@pytest.mark.parametrize(("folder", "status", "words"), [(".", 2, "cannot be used"), ("nowhere", 3, "was not found")])
def test_it_says_why_it_cannot_start(tmp_path, folder, status, words):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = ["desk", str(tmp_path / folder), "--port", str(taken.getsockname()[1]), "--no-browser"]
        run = CliRunner().invoke(hostkit_command, arguments)
    assert (run.exit_code, words in run.output) == (status, True)
