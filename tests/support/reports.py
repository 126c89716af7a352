"""Reading what a command reports, and what a match has told its players."""

import pytest

from hostkit import NeedsHost
from hostkit.testing.comparing import told


def stopped(command, *arguments, **options):
    """The report of a command that must stop for the host."""
    with pytest.raises(NeedsHost) as stop:
        command(*arguments, **options)
    return stop.value.report


def advised(source, name):
    """The arguments of each action of this name that a report, a problem or an error offers."""
    return [dict(step.action.arguments) for step in source.steps if step.action and step.action.name == name]


def audiences(report):
    return {message.to for message in report.messages}


def heard(match, audience):
    return "\n".join(told(match.result(), audience))


def column(result, key):
    """One field of every player in a result, in seat order."""
    return [player[key] for player in result["players"].values()]
