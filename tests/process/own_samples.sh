# What ctest ($2) makes of the samples that people add. $3 is the file that names the programs.
. "$(dirname "$0")/common.sh"
ctest=$2
programs=$3

# The samples lie below a folder whose name would be a pattern to file(GLOB).
mkdir 'P4285 [SHOI2008]'
cd 'P4285 [SHOI2008]'

# describe_tests [CMAKE_COMMAND]: points ctest at ./samples. The command may change a setting.
describe_tests() {
  cat >CTestTestfile.cmake <<END
include([==[$programs]==])
set(SAMPLES [==[$PWD/samples]==])
set(WORK [==[$PWD/work]==])
${1:-}
include([==[$project/tests/samples/discover.cmake]==])
END
}
describe_tests

# judge STATUS TEXT [FILE CONTENT]...: with just these files in samples, ctest passes (0) or fails
# (1), and prints TEXT. Each CONTENT is a format for printf.
judge() {
  wanted=$1
  text=$2
  shift 2
  rm -rf samples
  mkdir samples
  while [ $# -gt 0 ]; do
    mkdir -p "samples/$(dirname "$1")"
    printf "$2" >"samples/$1"
    shift 2
  done
  status=0
  "$ctest" -L samples --output-on-failure >log 2>&1 || status=1
  if [ $status != "$wanted" ] || ! grep -qF "$text" log; then
    cat log
    echo "expected status $wanted and: $text"
    exit 1
  fi
}

game='3\nAB BC CA BA CB AC\n'
tasks='1 1 2  2 1 1 2 2  0\n'

# counts PASSED FAILED: ctest's last run had those results. Its summary differs between versions,
# so this reads the line that it prints for each test.
counts() {
  expect 0 "$1 $2" 'echo $(grep -c "Test *#.* Passed" log) $(grep -c "Test *#.*Failed" log)'
}

# passes [FILE CONTENT]...: these files hold one sample, which passes with both programs.
passes() {
  judge 0 Passed "$@"
  counts 2 0
}

for out in 'Case 1: 1\r\nCase 2: 3\r\n' 'Case 1: 1\nCase 2: 3' 'Case 1: 1 \t\nCase 2: 3 \n\n' \
  '\357\273\277Case 1: 1\r\nCase 2: 3'; do
  passes uva10795/a.in "$tasks" uva10795/a.out "$out"
done
for name in 'my sample [1]' '[[a]]' '[b]/c' 'a*?' '50%3B' 'a.b' 'deeper/a' '样例'; do
  passes "shoi2008/$name.in" "$game" "shoi2008/$name.out" 7
done
passes shoi2008/A.IN "$game" shoi2008/A.OUT 7 shoi2008/._A.IN junk notes.txt mine

judge 1 'No sample was found'
judge 1 'No sample was found' notes.txt mine

# Each half of a badly named sample fails, and the samples on both sides of it still pass.
for name in 'b;c' 'b\c' 'b\' 'b[' 'b]' 'b[[c]' 'b;/c'; do
  judge 1 'Rename this file' "shoi2008/$name.in" "$game" "shoi2008/$name.out" 7 \
    shoi2008/a.in "$game" shoi2008/a.out 7 shoi2008/z.in "$game" shoi2008/z.out 7
  expect 0 '2 4' 'echo $(grep -c "^Rename this file" log) $(grep -c "shoi2008.[az] .*Passed" log)'
  counts 4 2
done
passes shoi2008/a.in "$game" shoi2008/a.out 7 'my notes; [old.txt' mine

# differs TEXT OUT: with this .out for the two tasks, ctest fails and prints TEXT.
differs() { judge 1 "$1" uva10795/a.in "$tasks" uva10795/a.out "$2"; }
for text in 'Line 2 differs' 'Expected, by the .out: "Case 2: 4"' 'program: "Case 2: 3"'; do
  differs "$text" 'Case 1: 1\nCase 2: 4\n'
done
differs '.out: the end of the output' 'Case 1: 1\n'
differs 'program: the end of the output' 'Case 1: 1\nCase 2: 3\nCase 3: 0\n'
differs 'a blank line, then' 'Case 1: 1\n\nCase 2: 3\n'
differs '"\x1B[2J;"' '\033[2J;'
differs 'must be UTF-8' '\377\376C\000'

judge 1 'Move the pair to samples/uva10795' shoi2008/a.in "$tasks" shoi2008/a.out 'Case 1: 1\nCase 2: 3'
judge 1 'Move the pair to samples/shoi2008' uva10795/a.in "$game" uva10795/a.out 7
judge 1 'Move the pair to samples/shoi2008 or' a.in "$game" a.out 7
judge 1 'Move the pair to samples/shoi2008 or' other/a.in "$game" other/a.out 7
judge 1 'has 1 .in and 0 .out' shoi2008/a.in "$game"
judge 1 'has 0 .in and 1 .out' shoi2008/a.out 7
judge 1 'Take the .txt off' shoi2008/a.in.txt "$game" shoi2008/a.out.txt 7
judge 1 'line 2: move AB is listed twice' shoi2008/a.in '3\nAB AB CA BA CB AC' shoi2008/a.out 7

# A submission file must leave stderr empty, but hanoi may print a note there. Here hanoi stands in
# for the submission file, on a case that earns a note.
describe_tests 'set(SUBMISSION_uva10795 "${HANOI}")'
judge 1 'ended with status 0, and said: hanoi: note' uva10795/a.in '3 3 3 1 1 1 3 0' \
  uva10795/a.out 'Case 1: 7'
grep -q 'sample.uva10795.a .*Passed' log
grep -q 'submit.uva10795.a .*Failed' log

# With no folder of samples named, ctest stops before it searches any. Here the search is a stand-in.
describe_tests 'unset(SAMPLES)
function(file)
  message(FATAL_ERROR "A folder was searched.")
endfunction()'
judge 1 'ctest -C Release'
