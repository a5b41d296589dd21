"""Builds `web_client/dist`, unless it is newer than its sources. It needs Deno, and no Node."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLIENT = ROOT / "web_client"
BUILT = CLIENT / "dist"
SETTINGS = "package.json", "deno.lock", "vite.config.js"
STEPS = {
    "fetch its packages from the npm registry": ("install", "--quiet", "--prod"),
    "build it": ("task", "--quiet", "build"),
}


def is_up_to_date() -> bool:
    shell = BUILT / "index.html"
    sources = [path for path in CLIENT.rglob("*") if path.is_file() and BUILT not in path.parents]
    changed_at = max(path.stat().st_mtime for path in (*sources, *map(ROOT.joinpath, SETTINGS)))
    return shell.exists() and shell.stat().st_mtime >= changed_at


def build_page() -> None:
    if is_up_to_date():
        return
    # In pip's isolated build, Deno is only on the PATH.
    deno = shutil.which("deno", path=sysconfig.get_path("scripts")) or shutil.which("deno")
    if not deno:
        sys.exit("The page can't be built, since the Python package `deno` is not installed.")
    # With the system's certificates, the registry is reached wherever pip's index is.
    environment = {"DENO_TLS_CA_STORE": "mozilla,system", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
    for step, arguments in STEPS.items():
        if subprocess.run([deno, *arguments], cwd=ROOT, env=environment).returncode:
            sys.exit(f"The page can't be built, since Deno could not {step}. Its reason is above.")


if __name__ == "__main__":
    build_page()
