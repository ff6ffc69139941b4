"""The npm package: its speed under Node.js, and the size of its download."""

import gzip
import json
import re
import subprocess
from pathlib import Path

from common import ROOT, Json

DIST = ROOT / "bindings/js/dist"
DOWNLOADS = {
    "Solving on your own words": ["index"],
    "With English": ["index", "english"],
    "Everything": ["index", "english", "read", "draw", "judge", "graph"],
}


def with_imports(module: Path) -> set[Path]:
    found, unread = set(), [module]
    while unread:
        path = unread.pop()
        if path not in found:
            found.add(path)
            names = re.findall(rb'from "(\./[\w/]+\.js)";', path.read_bytes())
            unread += [DIST / name.decode() for name in names]
    return found


def download(entries: list[str]) -> int:
    files = {path for entry in entries for path in with_imports(DIST / f"{entry}.js")}
    return sum(len(gzip.compress(path.read_bytes())) for path in files)


def measure(entry: Json) -> Json:
    """`entry` is a list that the Rust suite has measured. Its own times go beside these."""
    for step in (["ci"], ["run", "build"]):
        subprocess.run(["npm", "--silent", *step], cwd=ROOT, check=True)
    script = Path(__file__).with_name("js_peers.js")
    timings = json.loads(subprocess.check_output(["node", script, entry["file"], entry["answers"]]))
    ours = (timing for timing in entry["timings"] if timing["name"] == "wordladder")
    return {
        "name": entry["name"],
        "timings": timings + [timing | {"name": "the Rust library"} for timing in ours],
        "downloads": {name: download(entries) for name, entries in DOWNLOADS.items()},
    }
