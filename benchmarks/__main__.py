"""`python -m benchmarks` runs them all, and prints the tables that the docs quote."""

from benchmarks import bots, speed

if __name__ == "__main__":
    for benchmark in (speed, bots):
        benchmark.main()
        print()
