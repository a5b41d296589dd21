"""A race's clock."""


class Stopwatch:
    """A running clock has the `origin` at which it reads zero. A stopped one has `stopped_ms`."""

    __slots__ = ("origin", "stopped_ms")

    def __init__(self, stopped_ms: int = 0) -> None:
        self.origin: int | None = None
        self.stopped_ms = stopped_ms

    @property
    def is_running(self) -> bool:
        return self.origin is not None

    def read(self, now: int) -> int:
        return self.stopped_ms if self.origin is None else now - self.origin

    def start(self, now: int) -> None:
        self.origin = now - self.read(now)

    def stop_at(self, reading: int) -> None:
        self.origin = None
        self.stopped_ms = reading

    def moment_of(self, reading: int) -> int | None:
        return None if self.origin is None else self.origin + reading
