#!/usr/bin/env python3
"""Marks a class against a running referee, and saves the gradebook, the feedback and the report.

    ADMIN_TOKEN=$(referee admin-token) python3 mark_class.py TITLE LAB SHEET DOWNLOAD [RUBRIC]

TITLE is the sheet's column, LAB is dice or turtles, and DOWNLOAD is the platform's zip or a folder of its files.
Run it again with the same title for the next round. REFEREE_URL says where the service is.
"""

import json
import os
import shutil
import sys
import tempfile
import urllib.error
import urllib.request
from pathlib import Path

URL = os.environ.get("REFEREE_URL", "http://127.0.0.1:3000") + "/v1/assignments"


def call(method, route, body=None, kind="application/json"):
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    headers = {"Authorization": "Bearer " + os.environ["ADMIN_TOKEN"], "Content-Type": kind}
    try:
        with urllib.request.urlopen(urllib.request.Request(URL + route, data, headers, method=method)) as response:
            return json.load(response) if "json" in response.headers["Content-Type"] else response.read()
    except urllib.error.HTTPError as error:
        sys.exit(f"{method} {URL}{route} answered {error.code}: {error.read().decode()}")
    except urllib.error.URLError as error:
        sys.exit(f"There is no referee at {URL}: {error.reason}")


def zipped(download):
    if download.is_file():
        return download.read_bytes()
    with tempfile.TemporaryDirectory() as folder:
        return Path(shutil.make_archive(f"{folder}/download", "zip", download)).read_bytes()


def main(title, lab, sheet, download, rubric=None):
    found = [each for each in call("GET", "?limit=1000")["assignments"] if (each["title"], each["lab"]) == (title, lab)]
    at = "/" + (found[-1] if found else call("POST", "", {"title": title, "lab": lab}))["id"]
    if rubric:
        call("PUT", at + "/rubric", {"rubric": Path(rubric).read_text("utf-8-sig")})
    call("PUT", at + "/sheet", Path(sheet).read_bytes(), "text/csv")
    for warning in call("POST", at + "/downloads", zipped(Path(download)), "application/zip")["warnings"]:
        print(warning, file=sys.stderr)
    while call("GET", at + "?wait=60")["status"] != "ready":
        pass

    for student in call("GET", at + "/students")["students"]:
        print(f"{student['name']} ({student['id']}): {student.get('mark', student['status'])}")
        for reason in student["reasons"]:
            print("  " + reason["message"].splitlines()[0])
    out = Path(tempfile.mkdtemp(prefix="marks-", dir="."))
    for name in ["gradebook.csv", "feedback.zip", "report.html"]:
        (out / name).write_bytes(call("GET", f"{at}/{name}"))
    print(f"The files are in {out}. Send decisions to {URL}{at}/students/ID/decisions.")


if __name__ == "__main__":
    if len(sys.argv) not in (5, 6) or "ADMIN_TOKEN" not in os.environ:
        sys.exit(__doc__)
    main(*sys.argv[1:])
