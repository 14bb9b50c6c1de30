# The docs' examples print what they say, and the README's loop judges a solution as it says.
. "$(dirname "$0")/common.sh"

# sanitizers.sh and powershell.sh build a real solution. Here ./mine is a script.
readme_block sh '> suite/many.in' | grep '^hanoi ' >make_suite
sh make_suite >/dev/null 2>&1
readme_block sh 'for input in' >loop

cat "$project/README.md" "$project/src/REFERENCE.md" |
  awk '/^```/ { inside = $0 == "```console"; next } inside' >promised
grep -q '^\$ ' promised
sed -n 's/^\$ //p' promised | while read -r command; do
  printf '$ %s\n' "$command"
  sh -c "$command" </dev/null 2>&1 || true
done >printed
diff promised printed

# Markdown hides the backslash that a pipe needs in a table. In the raw file it breaks the command.
# The docs are listed by name, since a user may keep notes of their own beside them.
export project
docs='README.md src/CHANGELOG.md src/README.md src/REFERENCE.md tests/README.md'
expect 1 '' 'cd "$project" && grep -n -F "\\|" '"$docs"

# try COMMAND: runs the loop with that command as ./mine.
try() {
  mine "$1"
  sh loop >log 2>&1
}

# passed FILES FAILURES: the loop passed that many files, and reported that many failures.
passed() { expect 0 "$1 $2" 'echo $(grep -c ": right, " log) $(grep -c ": wrong " log)'; }

# Right, with a space and CRLF after each line.
try "hanoi | awk '{ printf \"%s \\r\\n\", \$0 }'"
passed 201 0
expect 1 0 'grep -c note: log'

# Right, but with no newline after its last line. The note does not stop the loop.
try 'printf %s "$(hanoi)"'
passed 201 0
expect 0 201 'grep -c "note: .*no newline" log'

# This solution aborts on a case that is larger than its first. Only the many cases catch it.
try 'awk "NR == 1 { room = \$1 } NR % 3 == 1 && \$1 > room { exit 1 } 1" >in.$$ || kill -ABRT $$
hanoi <in.$$'
passed 200 1
grep -q '^"suite/many.in": wrong' log
grep -q 'the solution failed, with exit status 134' log

# This solution does not reset its count between cases. It is right on the input that the report
# says to try alone, and prints what the report says.
try "hanoi | awk '{ count += \$3; print \$1, \$2, count }'"
passed 2 1
grep -q '^"suite/003-n01-two-cases.in": wrong at case 2$' log
sed '1,/Alone, the input is$/d; /^and the right output/,$d' log >alone.in
expect 0 0 'tail -n 1 alone.in'
expect 0 '"alone.in": right, 1 case' './mine <alone.in | hanoi --check alone.in'
grep -qxF "and the right output is \"$(./mine <alone.in)\"." log

# This solution's debug line is taken for its answer. The README's command, run on the report's
# file, shows the right answer after it. Like a fast reader that uses fstat, the solution fails
# unless its stdin is a regular file.
try '[ -f /dev/stdin ] || exit 1; echo Case 1: 99; hanoi'
passed 0 1
grep -qx 'Got: *"Case 1: 99"' log
file=$(sed -n 's/^"\(.*\)": wrong at case 1$/\1/p' log)
show_output=$(readme_command 'To see all that your solution prints' "$file")
expect 0 "$(echo Case 1: 99 && cat "${file%.in}.out")" "$show_output"

try 'hanoi --shortest'
passed 15 1
grep -q '^"suite/016-n03-twice-is-shorter.in": wrong at case 1$' log

# With exit in place of break, a script has the status of the check.
expect 3 '' 'sed s/break/exit/ loop | sh >/dev/null'

for wrong in 'hanoi | tr -d " "' 'echo; hanoi' true 'hanoi; exit 3' 'hanoi; kill -SEGV $$' \
  'exec yes' 'hanoi; exec yes ""'; do
  try "$wrong"
  passed 0 1
done

try 'kill -SEGV $$'
grep -q 'a bad memory access' log
rm mine
expect 0 1 'sh loop 2>&1 | grep -c "the program could not start"'

# Without hanoi, the loop stops at its first step and says why.
mkdir bare
ln -s "$(command -v sh)" bare
expect 0 1 "PATH=bare sh loop 2>&1 | grep -c 'hanoi.*not found'"

# The README suggests timeout on Linux. Other systems may lack it.
if command -v timeout >/dev/null; then
  sed 's|\./mine|timeout 1 ./mine|' loop >limited
  mv limited loop
  try 'exec sleep 1000'
  passed 0 1
  grep -q 'past the time limit' log
fi
