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

# The examples have left a UVa suite in ./suite.
readme_loop input >suite_loop
readme_loop seed >stress_loop
sed -n '/--count 200 > many.in$/,/--check many.in$/p' "$readme" >many_cases

# try COMMAND: runs both loops with that command as ./mine.
try() {
  mine "$1"
  sh suite_loop >suite.log 2>&1 &
  sh stress_loop >stress.log 2>&1
  wait $!
}

# passed FILES SEEDS FAILURES: the loops passed that many, and each reported that many failures.
passed() {
  expect 0 "$1 $3" 'echo $(grep -c ": right, " suite.log) $(grep -c ": wrong " suite.log)'
  expect 0 "$2 $3" 'echo $(grep -c ": right, " stress.log) $(grep -c ": wrong " stress.log)'
}

# Right, with a space and CRLF after each line.
try "hanoi | awk '{ printf \"%s \\r\\n\", \$0 }'"
passed 200 1000 0
expect 0 '"many.in": right, 200 cases' 'sh many_cases'

# This solution aborts on a case that is larger than its first. Only the many cases catch it.
try 'awk "NR == 1 { room = \$1 } NR % 3 == 1 && \$1 > room { exit 1 } 1" >in.$$ || kill -ABRT $$
hanoi <in.$$'
passed 200 1000 0
expect 3 '' 'sh many_cases >many.log 2>&1'
grep -q 'the solution failed, with exit status 134' many.log

try 'hanoi --shortest'
passed 15 2 1
grep -q '^"suite/016-n03-twice-is-shorter.in": wrong at case 1$' suite.log
expect 0 '' 'hanoi generate uva10795 --seed 3 | cmp - case.in'

# With exit in place of break, a script has the status of the check.
for loop in suite_loop stress_loop; do
  expect 3 '' "sed s/break/exit/ $loop | sh >/dev/null"
done

for wrong in 'hanoi | tr -d " "' 'echo; hanoi' true 'hanoi; exit 3' 'hanoi; kill -SEGV $$' \
  'exec yes' 'hanoi; exec yes ""'; do
  try "$wrong"
  passed 0 0 1
done

try 'kill -SEGV $$'
grep -q 'a bad memory access' suite.log
rm mine
expect 0 1 'sh suite_loop 2>&1 | grep -c "the program could not start"'

# Without hanoi, each loop stops at its first step and says why.
mkdir bare
ln -s "$(command -v seq)" "$(command -v sh)" bare
for loop in suite_loop stress_loop; do
  expect 0 1 "PATH=bare sh $loop 2>&1 | grep -c 'hanoi.*not found'"
done

# The README suggests timeout where there is one.
if command -v timeout >/dev/null; then
  for loop in suite_loop stress_loop; do
    sed 's|\./mine|timeout 1 ./mine|' $loop >limited
    mv limited $loop
  done
  try 'exec sleep 1000'
  passed 0 0 1
  grep -q 'past the time limit' suite.log
fi
