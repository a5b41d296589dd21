"""What whoever hosts the server can set."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Config:
    host: str = "127.0.0.1"
    port: int = 8080
    db: str = "spider-race.db"
    rate_limits: bool = True
    pool_size: int = 20  # proven deals kept ready in each suit mode
