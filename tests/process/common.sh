# Sourced by the tests that need a real process. $1 is the program. They run in a scratch folder,
# with the program on the PATH as hanoi.
set -eu
project=$(cd "$(dirname "$0")/../.." && pwd)
PATH="$(cd "$(dirname "$1")" && pwd):$PATH"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# expect STATUS TEXT COMMAND: the command has that status, and prints TEXT on stdout and stderr.
# COMMAND is shell text, so a path must reach it in an exported variable: it may hold any character.
expect() {
  status=0
  printed=$(sh -c "$3" 2>&1) || status=$?
  if [ "$status" != "$1" ] || [ "$printed" != "$2" ]; then
    printf '%s\nexpected status %s and: %s\ngot status %s and: %s\n' \
      "$3" "$1" "$2" "$status" "$printed"
    exit 1
  fi
}

# open COMMAND...: starts it between two pipes that stay open, on descriptors 3 and 4.
open() {
  rm -f typed answers
  mkfifo typed answers
  "$@" <typed >answers 2>&1 &
  exec 3>typed 4<answers
}

# hear LINE: the next line from that command.
hear() {
  read -r answer <&4
  [ "$answer" = "$1" ] || { echo "expected $1, got $answer" && exit 1; }
}

# ends STATUS: that command ends so. Its input stays open until then.
ends() {
  status=0
  wait $! || status=$?
  exec 3>&- 4<&-
  [ "$status" = "$1" ] || { echo "expected status $1, got $status" && exit 1; }
}

# copy SOURCE... TARGET: the copy can be changed and removed, even if the project is read-only.
copy() {
  cp -R "$@"
  chmod -R u+w "$scratch"
}

# mine COMMAND: makes that command the solution, ./mine.
mine() {
  printf '#!/bin/sh\nexec 2>/dev/null\n%s\n' "$1" >mine
  chmod +x mine
}

# readme_block LANGUAGE TEXT: prints the README's code block in that language that holds the text.
readme_block() {
  awk -v fence="\`\`\`$1" -v text="$2" '
    /^```/ {
      if (inside && index(block, text)) { printf "%s", block; found = 1 }
      inside = $0 == fence
      block = ""
      next
    }
    { block = block $0 "\n" }
    END { exit !found }' "$project/README.md"
}

# readme_command WORDS FILE: prints the first `command` after those words in the README, with that
# file in place of the word FILE.
readme_command() {
  tr '\n' ' ' <"$project/README.md" | grep -o "$1[^\`]*\`[^\`]*" | sed "s/.*\`//; s|FILE|$2|" |
    grep . || { echo "README.md has no command after: $1" >&2 && exit 1; }
}

# A command that prints the checksum of the names and the bytes in ./suite.
sum_of_suite='cd suite && export LC_ALL=C && { ls -A; ls | xargs cat; } | cksum'
