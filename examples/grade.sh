#!/bin/sh
# Marks each student folder with curl against a running referee, and prints a line for each.
#
#   REFEREE_URL=http://127.0.0.1:3000 ./grade.sh class/*/
#
# Needs curl, python3 and timeout. Each student's verdicts are kept as JUnit XML in $REPORTS (default: reports).
set -eu

url=${REFEREE_URL:-http://127.0.0.1:3000}/v1
reports=${REPORTS:-reports}
harness=$(dirname "$0")/harness.py

if [ $# -eq 0 ]; then
  echo "Usage: $0 STUDENT_FOLDER..." >&2
  exit 2
fi
mkdir -p "$reports"
scenarios=$(curl -fsS "$url/scenarios?game=pig")

for folder in "$@"; do
  student=$(basename "$folder")
  if ! traces=$(printf '%s' "$scenarios" | timeout 60 python3 "$harness" "$folder" 2>"$reports/$student.log"); then
    printf '%s: no traces; see %s\n' "$student" "$reports/$student.log"
    continue
  fi
  if ! printf '{"traces": %s, "require": "pig-1"}' "$traces" |
    curl -fsS -H 'Content-Type: application/json' --data-binary @- -o "$reports/$student.xml" "$url/checks/junit"; then
    printf '%s: could not be checked\n' "$student"
    continue
  fi
  total=$(grep -c '<testcase' "$reports/$student.xml")
  wrong=$(grep -c -e '<failure' -e '<error' "$reports/$student.xml" || true)
  printf '%s: %s of %s\n' "$student" "$((total - wrong))" "$total"
done
