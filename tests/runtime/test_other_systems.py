import resource

from spider_race.runtime.process import raise_file_limit
from tests.support.client import Client
from tests.support.process import run_command


def test_a_file_limit_that_is_said_to_be_infinite_is_raised_as_far_as_it_goes(monkeypatch):
    """As on macOS."""
    granted = []

    def set_limit(_, limits):
        if not 0 < limits[0] <= 24_576:
            raise ValueError("current limit exceeds maximum limit")
        granted.append(limits[0])

    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    raise_file_limit()
    assert granted == [24_576]


async def test_listening_on_every_ipv6_address_lets_in_ipv4_too(sqlite_db):
    server = await run_command("serve", "--host=::", "--port=0", "--pool-size=0", "--db", sqlite_db)
    try:
        port = (await server.stdout.readline()).decode().strip("/\n").rpartition(":")[2]
        assert await Client(f"http://127.0.0.1:{port}").api("/rooms") == {"rooms": []}
    finally:
        server.kill()
        await server.wait()


async def test_the_apis_description_names_the_whole_address(site):
    _, described = await site.stranger().request(
        "/openapi.json", headers={"X-Forwarded-Prefix": "/s"}
    )
    assert described["servers"] == [{"url": f"{site.url}/s/api/v1"}]
