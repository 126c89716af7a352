"""`python -m benchmarks` runs them all, and prints the tables that the docs quote."""

from benchmarks import bots, desk, reader, simulate, speed

if __name__ == "__main__":
    for benchmark in (speed, desk, simulate, bots, reader):
        benchmark.main()
        print()
