import asyncio


def hold_calls(monkeypatch, owner, name):
    """Calls of that async method wait until the event that this gives is set."""
    method, released = getattr(owner, name), asyncio.Event()

    async def call_once_released(*arguments):
        await released.wait()
        return await method(*arguments)

    monkeypatch.setattr(owner, name, call_once_released)
    return released
