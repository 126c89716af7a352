"""`python -m benchmarks` runs them all, and prints the tables that the docs quote."""

from benchmarks import bots, desk, simulate, speed

if __name__ == "__main__":
    for benchmark in (speed, desk, simulate, bots):
        benchmark.main()
        print()
