"""Real proxies, set up as the manual and the cluster profile have them."""

import asyncio
import os
import re
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import DEVNULL

import yaml

from tests.support.client import eventually
from tests.support.programs import caddy_path, free_port, nginx_path

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "hosting.md").read_text("utf-8")


@asynccontextmanager
async def caddy_from_the_docs(folder, server_port):
    port = free_port()
    site = re.search(r"```caddyfile\n(.*?)```", MANUAL, re.DOTALL)[1]
    site = site.replace("example.org {", f"http://127.0.0.1:{port} {{\n\tbind 127.0.0.1")
    (folder / "Caddyfile").write_text(
        "{\n\tadmin off\n}\n" + site.replace(":8080", f":{server_port}")
    )
    command = "caddy", "run", "--config", folder / "Caddyfile"
    async with _caddy(folder, command, port, {}) as url:
        yield url


@asynccontextmanager
async def caddy_of_the_cluster(folder, nodes, **variables):
    """Started by the command in docker-compose.yml, for a host who has set those variables."""
    port = free_port()
    service = yaml.safe_load((ROOT / "docker-compose.yml").read_text("utf-8"))["services"]["proxy"]
    command = [
        _interpolated(word, variables).replace("/etc/caddy/", "") for word in service["command"]
    ]
    addresses = " ".join(f"127.0.0.1:{node.port}" for node in nodes)
    settings = {"PROXY_PORT": str(port), "PROXY_HOST": "127.0.0.1", "NODES": addresses}
    for name, value in service["environment"].items():
        settings[name] = _interpolated(value, variables)
    async with _caddy(folder, command, port, settings) as url:
        yield url


def _interpolated(text, variables):
    """Fills in `${NAME:-default}` and `$$`, as Compose does."""
    filled = re.sub(r"\$\{(\w+):-(.*?)\}", lambda found: variables.get(found[1]) or found[2], text)
    return filled.replace("$$", "$")


@asynccontextmanager
async def _caddy(folder, command, port, settings):
    caddy_path()  # skips the test where there is none
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    caddy = await asyncio.create_subprocess_exec(
        *command, cwd=ROOT, env=os.environ | homes | settings, stderr=DEVNULL
    )
    async with _serving(caddy, port) as url:
        yield url


@asynccontextmanager
async def nginx_from_the_docs(folder, server_port, host="$site_host"):
    """`host` is what it passes on as Host and X-Forwarded-Host."""
    port = free_port()
    location = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
    location = location.replace(":8080", f":{server_port}")
    location = location.replace("Host $site_host", f"Host {host}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    own_folders = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}"
        f"http {{ access_log off; {own_folders} server {{ listen 127.0.0.1:{port}; {location} }} }}"
    )
    nginx = await asyncio.create_subprocess_exec(
        nginx_path(), "-e", "stderr", "-c", folder / "nginx.conf", stderr=DEVNULL
    )
    async with _serving(nginx, port) as url:
        yield url


@asynccontextmanager
async def _serving(process, port):
    async def listens():
        try:
            _, writer = await asyncio.open_connection("127.0.0.1", port)
        except OSError:
            return False
        writer.close()
        return True

    try:
        await eventually(listens)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.kill()
        await process.wait()
