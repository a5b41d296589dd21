"""What an action costs, beside the floor and Colyseus, in interleaved rounds."""

from collections.abc import Awaitable, Callable
from functools import partial

from bench import bed
from spider_race.loadtest.load import Figures
from spider_race.loadtest.subject import Subject
from spider_race.runtime.process import run_with_many_sockets


async def main() -> None:
    async with bed.postgres_server() as postgres:

        async def on_postgres() -> Figures:
            subject = Subject.spider_race(await postgres.new_database())
            return await bed.under_load(subject, others=[postgres.pid])

        servers: dict[str, Callable[[], Awaitable[Figures]]] = {
            "floor": bed.floor,
            "Colyseus, 10 patches a second": partial(bed.colyseus, 100),
            "Colyseus, 5 patches a second": partial(bed.colyseus, 200),
            "Spider Race, SQLite": bed.on_sqlite,
            "Spider Race, PostgreSQL": on_postgres,
        }
        runs: dict[str, list[Figures]] = {name: [] for name in servers}
        for number in range(1, bed.ROUNDS + 1):
            for name, measure in servers.items():
                runs[name].append(await measure())
                print(f"round {number}, {name}: {runs[name][-1].cpu_us:.0f} µs", flush=True)
    _print_table(runs)


def _print_table(runs: dict[str, list[Figures]]) -> None:
    floor_us = bed.medians(runs["floor"]).cpu_us
    print("| server | actions/s | CPU µs (range) | x floor | database µs | MB | ack p50 / p99 ms |")
    for name, figures in runs.items():
        median, costs = bed.medians(figures), [each.cpu_us for each in figures]
        print(
            f"| {name} | {median.actions_per_s:,.0f} "
            f"| {median.cpu_us:.0f} ({min(costs):.0f}-{max(costs):.0f}) "
            f"| {median.cpu_us / floor_us:.2f} | {median.others_cpu_us:.0f} "
            f"| {median.megabytes:.0f} | {median.median_ms:.1f} / {median.p99_ms:.0f} |"
        )


if __name__ == "__main__":
    run_with_many_sockets(main())
