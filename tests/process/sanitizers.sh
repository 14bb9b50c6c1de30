# The README's two builds of a C++ solution pass a right one, and the one with sanitizers finds an
# array that is one too short. It needs g++ with its sanitizers, so .ci/run runs it, and not ctest.
. "$(dirname "$0")/common.sh"

readme_block sh '> suite/many.in' >first_run
readme_block sh -fsanitize >sanitized_run
readme_block sh 'for input in' | tee -a first_run >>sanitized_run

# This right solution has two habits of contestants: it never frees its arrays, and away from a
# judge it reads a file.
awk '
  { sub(/int start\[60\] = \{\}/, "int* start = new int[60]") }
  { sub(/int goal\[60\] = \{\}/, "int* goal = new int[60]") }
  { print }
  /^int main/ { print "#ifndef ONLINE_JUDGE\n std::freopen(\"in.txt\", \"r\", stdin);\n#endif" }
' "$project/tests/bench/baseline_scanf.cpp" >mine.cpp
expect 0 3 'grep -c -e "new int" -e freopen mine.cpp'
expect 0 201 'sh first_run 2>&1 | grep -c ": right, "'
expect 0 201 'sh sanitized_run | grep -c ": right, "'

# Now it indexes its arrays of 60 pegs from 1.
sed -i 's/\[i\]/[i + 1]/; s/ - 1\]/]/g' mine.cpp
sh sanitized_run >log 2>&1
grep -q 'mine.cpp:[0-9]' log
grep -q -- '-n60-.*: wrong at case 1$' log
grep -q 'printed on stderr may say why' log
