# The README's two builds of a C++ solution pass a right one. The first names a variable with no
# first value, and the one with sanitizers finds an array that is one too short. It needs g++ with
# its sanitizers, so .ci/run runs it, and not ctest.
. "$(dirname "$0")/common.sh"

readme_block sh -Wall >first_build
readme_block sh -fsanitize >sanitized_build
readme_block sh '> suite/many.in' >make_suite
readme_block sh 'for input in' >loop
cat first_build loop >first_run
cat sanitized_build loop >sanitized_run
sh make_suite >/dev/null 2>&1

# A plain right solution draws no warning and no note.
plain=$project/tests/bench/baseline_scanf.cpp
copy "$plain" mine.cpp
expect 0 201 'sh first_run 2>remarks | grep -c ": right, "'
diff /dev/null remarks

# GCC needs -O2 as well as -Wall to see that these variables have no first value.
for variable in moves number; do
  sed "s/ $variable = [01];/ $variable;/" "$plain" >mine.cpp
  sh first_build 2>&1 | grep -q "warning: .*$variable.* uninitialized"
done

# This right solution has three habits of contestants. It never frees its arrays. Away from a judge
# it reads a file. And the last entry of its table of powers overflows, but is never used.
awk '
  { sub(/int start\[60\] = \{\}/, "int* start = new int[60]") }
  { sub(/int goal\[60\] = \{\}/, "int* goal = new int[60]") }
  { sub(/\(1LL << \(disks - 1\)\)/, "power[disks - 1]") }
  { print }
  /^#include/ { print "long long power[64] = {1};" }
  /^int main/ { print "for (int k = 1; k <= 63; ++k) power[k] = power[k - 1] * 2;" }
  /^int main/ { print "#ifndef ONLINE_JUDGE\n std::freopen(\"in.txt\", \"r\", stdin);\n#endif" }
' "$plain" >mine.cpp
expect 0 6 'grep -c -e "new int" -e freopen -e power mine.cpp'
expect 0 201 'sh first_run 2>&1 | grep -c ": right, "'
expect 0 201 'sh sanitized_run 2>findings | grep -c ": right, "'
grep -q 'mine.cpp:.*signed integer overflow' findings

# Now it indexes its arrays of 60 pegs from 1. The harmless overflow must not hide that.
sed -i 's/\[i\]/[i + 1]/; s/\[n - 1\]/[n]/g; s/pegs\[disks - 1\]/pegs[disks]/' mine.cpp
sh sanitized_run >log 2>&1
grep -q 'heap-buffer-overflow' log
grep -q 'in read_pegs .*mine.cpp:[0-9]' log
grep -q -- '-n60-.*: wrong at case 1$' log
grep -q 'printed on stderr may say why' log
