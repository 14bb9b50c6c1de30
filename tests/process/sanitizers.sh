# The README's sanitizer build finds an array that is one too short. It needs g++ with its
# sanitizers, so .ci/run runs it, and not ctest.
. "$(dirname "$0")/common.sh"

hanoi generate uva10795 suite >/dev/null 2>&1
grep '^g++ .*-fsanitize' "$project/README.md" >build
readme_loop input >suite_loop

# This right solution indexes its arrays of 60 pegs from 0.
right=$project/tests/bench/baseline_scanf.cpp
cp "$right" mine.cpp
sh build
expect 0 200 'sh suite_loop | grep -c ": right, "'

# Now it indexes them from 1.
sed 's/\[i\]/[i + 1]/; s/ - 1\]/]/g' "$right" >mine.cpp
sh build
sh suite_loop >log 2>&1
grep -q 'mine.cpp:[0-9]' log
grep -q -- '-n60-.*: wrong at case 1$' log
grep -q 'printed on stderr may say why' log
