"""The example service under load from wrk, beside an empty route of the same process."""

import json
import re
import statistics
import subprocess
import urllib.parse
import urllib.request
from pathlib import Path

from common import FOLDER, RELEASE, Json, check, read_answers

TURNS = 9
SECONDS = 3


def load(url: str, route: str) -> Json:
    """Both routes get the same script and query strings, so that wrk's own work is the same."""
    script, answers = Path(__file__).with_name("pairs.lua"), FOLDER / "wamerican-huge-5.answers"
    command = [
        "wrk",
        "-t1",
        "-c64",
        f"-d{SECONDS}s",
        "-s",
        str(script),
        url,
        "--",
        route,
        str(answers),
    ]
    return json.loads(subprocess.check_output(command).splitlines()[-1])


def resident_bytes(pid: int) -> int:
    return 1024 * int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0])


def measure() -> Json:
    words = FOLDER / "wamerican-huge-5.words"
    command = [
        str(RELEASE / "examples/service"),
        "--words",
        str(words),
        "--tables",
        "--address",
        "127.0.0.1:0",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().split()[-1]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for answer in read_answers(words.with_suffix(".answers"))[:200]:
                ends = urllib.parse.urlencode({"from": answer.begin, "to": answer.end})
                found = json.load(direct.open(f"{url}/ladders?{ends}"))
                check((found["length"], int(found["count"])), answer[2:], "the service")
            load(url, "/ladders")
            before = resident_bytes(server.pid)
            turns = [
                {route: load(url, route) for route in ("/ladders", "/health")} for _ in range(TURNS)
            ]
            memory = [before, resident_bytes(server.pid)]
        finally:
            server.kill()
    routes = {
        route: {
            key: combine([turn[route][key] for turn in turns]) for key, combine in COMBINE.items()
        }
        for route in turns[0]
    }
    return {"routes": routes, "resident_bytes": memory}


COMBINE: Json = {
    "requests": sum,
    "errors": sum,
    "rate": statistics.median,
    "p99": statistics.median,
}
