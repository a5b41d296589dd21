"""Raises the load until one process stores under 90% of what is offered."""

from itertools import count

from bench import bed
from spider_race.runtime.process import run_with_many_sockets

_PER_ROOM = 20  # actions a second


async def main() -> None:
    for rate in count(6000, 2000):
        figures = await bed.on_sqlite(rate // _PER_ROOM, rate)
        print(
            f"{rate:,} offered: {figures.actions_per_s:,.0f} stored, {figures.cpu_us:.0f} µs each, "
            f"ack p50 {figures.median_ms:.0f} ms, p99 {figures.p99_ms:.0f} ms",
            flush=True,
        )
        if figures.actions_per_s < 0.9 * rate:
            return


if __name__ == "__main__":
    run_with_many_sockets(main())
