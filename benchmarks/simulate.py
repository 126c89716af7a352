"""How many random matches one core plays in a second of CPU time, the deal included.

Run `python -m benchmarks.simulate [SECONDS]`.
"""

import sys
from time import process_time

from hostkit.authoring.playtest.plan import Plan
from hostkit.games import game_names

_BATCH = 25


def matches_a_second(plan: Plan, seconds: float) -> float:
    plan.play(range(1))
    played, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        played += plan.play(range(played, played + _BATCH)).matches
    return played / spent


def main(seconds: float = 3) -> None:
    print("| Game | Players | Matches a second |")
    print("|---|---|---|")
    for name in (each for each in game_names() if each != "custom"):
        plan = Plan(name, garnets=10)
        print(f"| `{name}` | {len(plan.players)} | {matches_a_second(plan, seconds):,.0f} |")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
