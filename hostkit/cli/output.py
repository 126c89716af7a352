"""A report, in words. Lines are never wrapped or boxed, so that they can be copied and searched."""

from collections import Counter
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from typing import Any, NoReturn

import click

from hostkit import Change, Message, NeedsHost, Problem, Report, SeasonReport
from hostkit.cli.spelling import spell_report

_COLOURS = {"unreadable": "red", "changed": "red", "question": "red", "warning": "yellow", "illegal": "yellow"}


def attempt(operation: Callable[..., Report], *arguments: Any, **options: Any) -> Report:
    """Run an operation, and return its report whether or not it stopped short."""
    try:
        return operation(*arguments, **options)
    except NeedsHost as stop:
        return stop.report


def finish(report: Report, *, dry_run: bool = False, every_problem: bool = False) -> NoReturn:
    print_report(report, dry_run=dry_run, every_problem=every_problem)
    click.get_current_context().exit(int(report.needs_host))


def print_report(report: Report, *, dry_run: bool = False, every_problem: bool = False) -> None:
    report = spell_report(report)
    unit = "episode" if isinstance(report, SeasonReport) else "round"
    if dry_run and (report.messages or report.withdrawn):
        _print_summary(report)
    for message in report.messages:
        # DMs stay off the screen unless asked for, since a host may be sharing it.
        if dry_run or message.to is None:
            click.secho(f"--- {_audience(message.to)}, {unit} {message.round} ---", bold=True)
            click.echo(f"{message.text}\n")
    _print_withdrawn(report.withdrawn)
    _print_status(report, dry_run)
    _print_problems(report, every_problem)
    for change in report.changes if not report.messages else ():
        _print_change(change, unit)
    if dry_run and not report.needs_host:
        print_next("This was a dry run, and nothing was written. Run it again without --dry-run.")
    else:
        print_next(("This was a dry run, and nothing was written. " if dry_run else "") + report.next_step)


def print_next(step: str, *, aside: bool = False) -> None:
    """Print the next step. `aside` keeps it out of output that is meant for pasting or piping."""
    label = click.style("Next:", bold=True, fg="green")
    click.echo(f"\n{label} " + step.replace("\n", "\n      "), err=aside)


def _audience(to: str | None) -> str:
    return "Public" if to is None else f"DM {to}"


def _print_summary(report: Report) -> None:
    """Head the messages of a dry run with what it would do, in a few lines."""
    click.secho("Dry run: nothing is written.", bold=True)
    _print_status(report, dry_run=True)
    if report.messages:
        public = sum(message.to is None for message in report.messages)
        private = len(report.messages) - public
        click.echo(f"Messages: {public} public and {private} private, shown below.")
    if report.withdrawn:
        click.echo(f"Messages to take back: {len(report.withdrawn)}, shown below.")
    if kinds := Counter(problem.kind for problem in _current_problems(report)):
        click.echo(f"Problems: {', '.join(f'{count} {kind}' for kind, count in kinds.items())}, listed at the end.")
    click.echo()


def _print_status(report: Report, dry_run: bool) -> None:
    if report.closed:
        first, last = report.closed[0], report.closed[-1]
        rounds = f"round {last}" if first == last else f"rounds {first} to {last}"
        click.echo(f"{'Would close' if dry_run else 'Closed'} {rounds}.")
    if report.delivered:
        click.echo(f"Wrote to the sheets of {', '.join(report.delivered)}.")
    if channels := dict.fromkeys(message.to or "Public" for message in report.posted):
        click.echo(f"Posted to Discord: {', '.join(channels)}.")
    if report.finished and not dry_run:
        click.echo(f"The {'season' if isinstance(report, SeasonReport) else 'match'} has finished.")
    elif report.round is not None and not (dry_run and (report.closed or report.withdrawn)):
        missing = f" Missing: {', '.join(report.missing)}." if report.missing and not report.closed else ""
        click.echo(f"Round {report.round} is open.{missing}")


def _print_problems(report: Report, every_problem: bool) -> None:
    problems = [problem for problem in report.problems if problem.kind != "missing"]
    shown = problems if every_problem else _current_problems(report)
    for problem in shown:
        click.echo(_problem_line(problem))
    if len(shown) < len(problems):
        click.echo(f"The Problems tab lists {len(problems) - len(shown)} more, from earlier rounds.")


def _current_problems(report: Report) -> list[Problem]:
    """The problems that bear on this run. Who is missing is told with the status."""
    rounds = {
        None,
        report.round,
        *report.closed[-1:],
        *(message.round for message in report.messages if not report.closed),
    }
    urgent = bool(report.changes)
    return [
        p
        for p in report.problems
        if p.kind != "missing" and (p.round in rounds or p.kind == "question" or (urgent and p.kind != "illegal"))
    ]


def _problem_line(problem: Problem) -> str:
    where = " ".join(filter(None, (problem.place, problem.player and f"({problem.player})")))
    return f"{click.style(problem.kind.capitalize(), fg=_COLOURS[problem.kind])}{where and ' ' + where}: {problem.text}"


def _print_change(change: Change, unit: str) -> None:
    click.secho(f"\n{_audience(change.to)}, {unit} {change.round}:", bold=True)
    was, now = ([line for line in text.splitlines() if line] for text in (change.was, change.now))
    for verdict, i, i_end, j, j_end in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
        if verdict != "equal":
            for line in was[i:i_end]:
                click.secho(f"  was told: {line}", fg="red")
            for line in now[j:j_end]:
                click.secho(f"  would be: {line}", fg="green")


def _print_withdrawn(messages: Iterable[Message]) -> None:
    for message in messages:
        click.secho(f"--- Taken back from {_audience(message.to)}, round {message.round} ---", bold=True)
        click.echo(f"{message.text}\n")
