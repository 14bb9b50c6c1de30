# Sourced by the tests that need a real process. $1 is the program. They run in a scratch folder,
# with the program on the PATH as hanoi.
set -eu
project=$(cd "$(dirname "$0")/../.." && pwd)
PATH="$(cd "$(dirname "$1")" && pwd):$PATH"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# expect STATUS TEXT COMMAND: the command has that status, and prints TEXT on stdout and stderr.
expect() {
  status=0
  printed=$(sh -c "$3" 2>&1) || status=$?
  if [ "$status" != "$1" ] || [ "$printed" != "$2" ]; then
    printf '%s\nexpected status %s and: %s\ngot status %s and: %s\n' \
      "$3" "$1" "$2" "$status" "$printed"
    exit 1
  fi
}
