# The README's examples print what it says, and its loops judge a solution as it says.
. "$(dirname "$0")/common.sh"
readme=$project/README.md

awk '/^```/ { inside = $0 == "```console"; next } inside' "$readme" >promised
grep -q '^\$ ' promised
sed -n 's/^\$ //p' promised | while read -r command; do
  printf '$ %s\n' "$command"
  sh -c "$command" </dev/null 2>&1 || true
done >printed
diff promised printed

# The examples have left a UVa suite in ./suite. The stress loop is cut to one round of sizes.
sed -n '/^for input in/,/^done/p' "$readme" >suite_loop
sed -n '/^for seed in/,/^done/p' "$readme" | sed 's/seq 1000/seq 60/' >stress_loop

# fails_at FILE SEED COMMAND: where each loop stops with that command as ./mine; empty for nowhere.
fails_at() {
  printf '#!/bin/sh\nexec 2>/dev/null\n%s\n' "$3" >mine
  chmod +x mine
  sh suite_loop >suite.log 2>&1 &
  sh stress_loop >stress.log 2>&1
  wait $!
  expect 0 "$1" "sed -n 's/^first failure: suite.//p' suite.log"
  expect 0 "$2" "sed -n 's/^first failure: seed //p' stress.log"
}
fails_at '' '' 'hanoi'
fails_at '' '' 'printf %s "$(hanoi)"'
fails_at '' '' "hanoi | awk '{ printf \"%s \\t\\r\\n\", \$0 } END { print \"\" }'"
fails_at 016-n03-twice-is-shorter.in 3 'hanoi --shortest'
for wrong in 'hanoi | tr -d " "' 'echo; hanoi' true 'hanoi; exit 3' 'hanoi; kill -SEGV $$' \
  'hanoi; exec sleep 1000' 'exec yes'; do
  fails_at 001-n01-one-move.in 1 "$wrong"
done
