"""A token bucket."""


class Bucket:
    __slots__ = ("_counted_at", "_per_second", "_size", "_tokens")

    def __init__(self, size: int, per_second: float, now: int) -> None:
        self._size = size
        self._per_second = per_second
        self._tokens: float = size
        self._counted_at = now

    def take(self, tokens: int, now: int) -> float:
        """Takes the tokens even into debt, and returns the seconds until the debt is paid off."""
        earned = (now - self._counted_at) * self._per_second / 1000
        self._tokens = min(self._size, self._tokens + earned) - tokens
        self._counted_at = now
        return max(0, -self._tokens / self._per_second)

    def take_if_there(self, now: int, tokens: int = 1) -> bool:
        if self.take(tokens, now):
            self._tokens += tokens
            return False
        return True
