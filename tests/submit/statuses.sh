# What the compiled submission files, $1 and $2, do with untidy and bad input: their status, their
# answers, and their one line on stderr. $3, if given, is the command that runs them.
. "$(dirname "$0")/../process/common.sh"
shoi2008=$1
uva10795=$2
runner=${3:-env}
export shoi2008 uva10795 runner program

# gives STATUS STDOUT STDERR INPUT, where INPUT is a format for printf.
gives() {
  expect "$1" '' "printf -- '$4' | \"\$runner\" \"\$program\" >out 2>err"
  expect 0 "$2" "tr -d '\\r' <out # from $4"
  expect 0 "${3:+stopped at case $3}" "tr -d '\\r' <err # from $4"
}

not_a_number='expected a whole number'
too_early='the input ends too early'

program=$shoi2008
order='AB BC CA BA CB AC'
not_a_move='expected a move such as AB'
too_large='the answer passes 64 bits'
gives 0 7 '' '003,ab\tBc\302\240CA\177BA CB AC'
gives 0 7 '' "3 $order\\n\\377\\000"
gives 0 7 "2: $not_a_number" "3 $order\\nend"
gives 0 7 '2: n must be at least 1' "3 $order\\n0"
gives 0 7 '2: n must be at least 1' "3 $order\\n%0100d"
gives 0 7 "2: $too_early" "3 $order\\n3 AB"
gives 0 7 '2: a move is listed twice' "3 $order\\n3 AB AB CA BA CB AC\\n3 $order"
gives 0 7 "2: $not_a_move" "3 $order\\n3 AB BC CA BD CB AC"
gives 1 '' "1: $too_early" ''
gives 1 '' '1: n must be at least 1' "0 $order"
for n in '' title -3 3.5 3/ 3:; do gives 1 '' "1: $not_a_number" "$n $order"; done
for n in 65 1000 4294967299 18446744073709551619; do gives 1 '' "1: $too_large" "$n $order"; done
for last in AA AD ACX A; do gives 1 '' "1: $not_a_move" "3 AB BC CA BA CB $last"; done
# The letters next to A and C, on each side of a move.
for move in BD DA B@ @A; do gives 1 '' "1: $not_a_move" "3 AB BC CA $move CB AC"; done
gives 1 '' "1: $too_early" '3 AB BC CA BA CB '
gives 1 '' '1: a move is listed twice' '3 AB BC CA BA CB AB'
gives 1 '' "1: $too_large" '42 AB BC CB AC BA CA'
gives 1 '' "1: $too_large" '41 AB BA CA BC CB AC'
# This second case is no stray text, so its lost answer fails the run.
gives 1 7 "2: $too_large" "3 $order 65 $order"

program=$uva10795
gives 0 'Case 1: 1' '' '01,001\t2\n00\nnot read'
gives 0 '' '' '0\n'
gives 1 '' '1: n is 0, but more text follows' '0 1 1 2'
for input in '' '1 1'; do gives 1 '' "1: $too_early" "$input"; done
for input in '1 0 1' '1 4 1' '1 1 0' '1 1 4' '1 1 4294967297'; do
  gives 1 '' '1: a peg must be 1, 2 or 3' "$input"
done
gives 1 '' "1: $not_a_number" '1 1 2x'
gives 1 '' '1: n must be at most 64' '4294967297 1 2'
gives 1 '' '1: n must be at most 64' "65 $(yes 1 | head -n 130 | tr '\n' ' ')"
for next in x -1 0x; do gives 1 'Case 1: 1' "2: $not_a_number" "1 1 2 $next"; done
gives 1 'Case 1: 1' "2: $too_early" '1 1 2 2 1 1 2'
gives 1 'Case 1: 1' '2: a peg must be 1, 2 or 3' '1 1 2 1 1 4'
gives 1 'Case 1: 1' '2: n must be at most 64' '1 1 2 65 1 2'

[ "$runner" = env ] || exit 0

if [ -w /dev/full ]; then
  full='stopped at case 1: cannot write the answer'
  for ending in '' '\n' ' 0'; do
    expect 1 "$full" "printf '3 $order$ending' | \"\$shoi2008\" >/dev/full"
    expect 1 "$full" "printf '1 1 2$ending' | \"\$uva10795\" >/dev/full"
  done
fi

# fills_its_file CASE: a limit on the size of a file stops a later answer, and that case is named.
fills_its_file() {
  yes "$1" | head -n 1000 >many
  expect 1 '' "trap '' XFSZ; ulimit -f 1; \"\$program\" <many >out 2>err"
  expect 0 "stopped at case $(($(wc -l <out) + 1)): cannot write the answer" 'cat err'
}
program=$shoi2008
fills_its_file "3 $order"
program=$uva10795
fills_its_file '1 1 2'

# Each case is answered as it arrives.
open "$shoi2008"
printf '3 %s\n' "$order" >&3
hear 7
printf '65 %s ' "$order" >&3
hear "stopped at case 2: $too_large"
ends 1

open "$uva10795"
printf '1 1 2 ' >&3
hear 'Case 1: 1'
echo 0 >&3
ends 0
