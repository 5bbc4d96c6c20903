#!/bin/sh
# Sends the Java files in a folder to a referee that was started with --hand-ins, and prints the results as JSON.
#
#   REFEREE_URL=http://127.0.0.1:3000 COURSE_KEY=... ./hand-in.sh FOLDER [LABEL]
#
# Needs only curl. The admin token does for the key. The feedback page's address goes to standard error.
# Exits with 0 for a pass or full marks, 1 for less, and 2 if that is not known.
set -eu

url=${REFEREE_URL:-http://127.0.0.1:3000}/v1/hand-ins
cd "${1:?Usage: $0 FOLDER [LABEL]}"

call() {
  answer=$(curl -sS --fail-with-body "$@") || { printf '%s\n' "$answer" >&2; exit 2; }
}

# One option a file, each named with its folders.
form=$(find . -type f -name '*.java' ! -path '*/.*' | sed 's|^\./||; s|.*|form = "files=@\\"&\\";filename=\\"&\\""|')
call "$url" -H "Authorization: Bearer ${COURSE_KEY:?Set it to the course key.}" \
  --form-string "student=${PWD##*/}" --form-string "label=${2:-}" --config - <<END
$form
END

id=$(printf '%s' "$answer" | sed 's/^{"id":"\([^"]*\)".*/\1/')
while printf '%s' "$answer" | grep -Eq '^\{"id":"[^"]*","status":"(queued|running)"'; do
  call "$url/$id?wait=60"
done
printf '%s\n' "$answer"
echo "Feedback: $url/$id/feedback" >&2
case $answer in
*',"passed":true'*) exit 0 ;;
*',"passed":false'*) exit 1 ;;
*) exit 2 ;;
esac
