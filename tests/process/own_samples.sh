# What ctest ($2) makes of the samples that people add. $3 is the file that names the programs.
. "$(dirname "$0")/common.sh"
ctest=$2

cat >CTestTestfile.cmake <<END
include([[$3]])
set(SAMPLES [[$scratch/samples]])
set(WORK [[$scratch/work]])
include([[$project/tests/samples/discover.cmake]])
END

# judge STATUS TEXT [FILE CONTENT]...: with just these files in samples, ctest passes (0) or fails
# (1), and prints TEXT. Each CONTENT is a format for printf.
judge() {
  wanted=$1
  text=$2
  shift 2
  rm -rf samples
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
both_pass='0 tests failed out of 2'

for out in 'Case 1: 1\r\nCase 2: 3\r\n' 'Case 1: 1\nCase 2: 3' 'Case 1: 1 \t\nCase 2: 3 \n\n' \
  '\357\273\277Case 1: 1\r\nCase 2: 3'; do
  judge 0 "$both_pass" uva10795/a.in "$tasks" uva10795/a.out "$out"
done
for name in 'my sample [1]' 'a.b' 'deeper/a' '样例'; do
  judge 0 "$both_pass" "shoi2008/$name.in" "$game" "shoi2008/$name.out" 7
done
judge 0 "$both_pass" shoi2008/A.IN "$game" shoi2008/A.OUT 7 shoi2008/._A.IN junk notes.txt mine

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
