# The README's examples print what it says, and its loop stops at the first failing case.
. "$(dirname "$0")/common.sh"
readme=$project/README.md

awk '/^```/ { inside = $0 == "```console"; next } inside' "$readme" >promised
grep -q '^\$ ' promised
sed -n 's/^\$ //p' promised | while read -r command; do
  printf '$ %s\n' "$command"
  sh -c "$command" </dev/null 2>&1 || true
done >printed
diff promised printed

# The examples have left a UVa suite in ./suite.
sed -n '/^for input in/,/^done/p' "$readme" >loop
mine() {
  printf '#!/bin/sh\nexec %s 2>/dev/null\n' "$1" >mine
  chmod +x mine
}
mine hanoi
expect 0 '' 'sh loop'
mine 'hanoi --shortest'
expect 0 'first failure: suite/016-n03-twice-is-shorter.in' 'sh loop | grep failure'
