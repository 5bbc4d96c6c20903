#!/usr/bin/env python3
"""Marks a class against a running referee, and prints each score with the first mistake.

    REFEREE_URL=http://127.0.0.1:3000 python3 grade.py CLASS_FOLDER
"""

import json
import os
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

URL = os.environ.get("REFEREE_URL", "http://127.0.0.1:3000") + "/v1"
HARNESS = Path(__file__).with_name("harness.py")
SET = "pig-1"
SECONDS_A_STUDENT = 60


def call(route, body=None):
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(URL + route, data, {"Content-Type": "application/json"})
    try:
        with urllib.request.urlopen(request, timeout=60) as response:
            return json.load(response)
    except urllib.error.HTTPError as error:
        sys.exit(f"{route} answered {error.code}: {error.read().decode()}")
    except urllib.error.URLError as error:
        sys.exit(f"There is no referee at {URL}: {error.reason}")


def mark(folder, scenarios):
    try:
        run = subprocess.run(
            [sys.executable, str(HARNESS), str(folder)],
            input=json.dumps({"scenarios": scenarios}).encode(),
            capture_output=True,
            timeout=SECONDS_A_STUDENT,
        )
        traces = json.loads(run.stdout)
    except subprocess.TimeoutExpired:
        return f"no traces; it ran for over {SECONDS_A_STUDENT} seconds"
    except ValueError:
        return "no traces; " + run.stderr.decode(errors="replace").strip().rpartition("\n")[2]

    results = call("/checks", {"traces": traces, "require": SET})["results"]
    wrong = [result for result in results if result["verdict"] != "pass"]
    score = f"{len(results) - len(wrong)} of {len(results)}"
    return f"{score}\n  {wrong[0]['name']}: {wrong[0]['message']}" if wrong else score


def main():
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_dir():
        sys.exit(__doc__)
    scenarios = [scenario for scenario in call("/scenarios?game=pig")["scenarios"] if scenario["set"] == SET]
    for folder in sorted(Path(sys.argv[1]).iterdir()):
        if folder.is_dir():
            print(f"{folder.name}: {mark(folder, scenarios)}")


if __name__ == "__main__":
    main()
