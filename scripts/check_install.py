"""Installs the server outside the checkout, from a wheel and from git, and tries it there."""

import json
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.request import urlopen

CHECKOUT = Path(__file__).resolve().parent.parent


def build_wheel(folder: Path) -> str:
    # By way of the source archive, so that a file missing there is noticed too.
    command = [sys.executable, "-m", "build", "--outdir", str(folder), str(CHECKOUT)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return str(next(folder.glob("*.whl")))


def try_server(url: str) -> None:
    page = urlopen(url).read().decode()
    files = re.findall(r'(?:href|src)="(static/[^"]+)"', page)
    if not files:
        raise SystemExit("The page names none of its files.")
    for file in files:
        urlopen(url + file).read()
    # A player is stored, so the schema came along.
    json.load(urlopen(f"{url}api/v1/players", b'{"name": "Ann"}'))["token"]


def try_install(source: str, folder: Path) -> None:
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "pip", "install", "--quiet", source], check=True)
    command = [str(programs / "spider-race"), "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            try_server(server.stdout.readline().split()[-1])
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        sources = {"a wheel": build_wheel(folder / "dist"), "git": f"git+{CHECKOUT.as_uri()}"}
        for number, (kind, source) in enumerate(sources.items()):
            try_install(source, folder / str(number))
            print(f"Installed from {kind}, the server runs with its pages and schema.")


if __name__ == "__main__":
    main()
