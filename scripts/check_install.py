"""Installs the server outside the checkout in each documented way, with no Node, and tries it."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.request import urlopen

CHECKOUT = Path(__file__).resolve().parent.parent
NOT_SOURCES = shutil.ignore_patterns("dist", "__pycache__")


def hide_node(folder: Path) -> None:
    """Puts programs that only fail in front of Node's own."""
    for name in ("node", "npm", "npx"):
        (folder / name).write_text(f"#!/bin/sh\necho 'The install ran {name}.' >&2\nexit 1\n")
        (folder / name).chmod(0o755)
    os.environ["PATH"] = f"{folder}{os.pathsep}{os.environ['PATH']}"


def build_archives(folder: Path) -> tuple[str, str]:
    """Returns the source archive, and the wheel that was built from it."""
    command = [sys.executable, "-m", "build", "--outdir", str(folder), str(CHECKOUT)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return str(next(folder.glob("*.tar.gz"))), str(next(folder.glob("*.whl")))


def copy_as_docker_does(folder: Path) -> str:
    folder.mkdir()
    let_in = re.findall(r"^!(.+)", (CHECKOUT / ".dockerignore").read_text(), re.MULTILINE)
    copied = re.findall(r"^COPY (.+) /source", (CHECKOUT / "Dockerfile").read_text(), re.MULTILINE)
    for name in set(let_in).intersection(" ".join(copied).split()):
        if (CHECKOUT / name).is_dir():
            shutil.copytree(CHECKOUT / name, folder / name, ignore=NOT_SOURCES)
        else:
            shutil.copy(CHECKOUT / name, folder)
    return str(folder)


def try_server(url: str) -> None:
    page = urlopen(url).read().decode()
    files = re.findall(r'(?:href|src)="(?:\./)?((?:static|icons)/[^"]+)"', page)
    if not {".js", ".css", ".png"} <= {Path(file).suffix for file in files}:
        raise SystemExit("The page doesn't name its script, styles and icon.")
    for file in files:
        urlopen(url + file).read()
    # A player is stored, so the schema came along.
    json.load(urlopen(f"{url}api/v1/players", b'{"name": "Ann"}'))["token"]


def try_install(source: str, folder: Path) -> None:
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "pip", "install", "--quiet", source], check=True)
    command = [str(programs / "spider-race"), "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            try_server(server.stdout.readline().split()[-1])
        finally:
            server.terminate()
    subprocess.run([programs / "pip", "uninstall", "--quiet", "--yes", "spider-race"], check=True)


def try_broken_page(source: str) -> None:
    Path(source, "web_client", "index.html").write_text('<script type="module" src="./lost.js">')
    command = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", source, source]
    built = subprocess.run(command, capture_output=True, text=True)
    if not (built.returncode and all(w in built.stderr for w in ("can't be built", "lost.js"))):
        raise SystemExit(f"A broken page didn't fail the install and say why.\n{built.stderr}")


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        hide_node(folder)
        archive, wheel = build_archives(folder / "dist")
        sources = {
            "a wheel": wheel,
            "a source archive": archive,
            "git": f"git+{CHECKOUT.as_uri()}",
            "the Dockerfile's files": copy_as_docker_does(folder / "source"),
        }
        venv.create(folder / "venv", with_pip=True)
        for kind, source in sources.items():
            try_install(source, folder / "venv")
            print(f"Installed from {kind}, the server runs with its page and schema.")
        try_broken_page(copy_as_docker_does(folder / "broken"))
        print("With a broken page, the install fails and says why.")


if __name__ == "__main__":
    main()
