# Where the compiled submission files, $1 and $2, stop quietly and where they fail.
. "$(dirname "$0")/../process/common.sh"
ln -s "$1" shoi2008
ln -s "$2" uva10795

game='3 AB BC CA BA CB AC'
for stray in 'end' '0' '3 AB' '3 AB AB AB AB AB AB' '\377\000' '%0100d'; do
  expect 0 7 "printf '$game\n$stray' | ./shoi2008"
done
expect 1 'line 1: expected the number of disks (1 to 64)' "echo title $game | ./shoi2008"
# This second case is readable, so dropping it in silence would lose an answer.
expect 1 7 "echo $game 65 AB BC CA BA CB AC | ./shoi2008 2>/dev/null"
expect 1 'line 1: expected the goal peg of disk 1 (1 to 3)' 'echo 1 1 4 | ./uva10795'
