# Where the compiled submission files, $1 and $2, stop quietly and where they fail. $3, if given, is
# the command that runs them.
. "$(dirname "$0")/../process/common.sh"
runner=${3:-env}

# gives STATUS OUTPUT INPUT, where INPUT is a format for printf.
gives() {
  expect "$1" "$2" "printf -- '$3' | $runner '$program' >out; s=\$?; tr -d '\\r' <out; exit \$s"
}

program=$1
order='AB BC CA BA CB AC'
gives 0 7 '003,ab\tBc\302\240CA\177BA CB AC'
for stray in 'end' '0' '3 AB' '3 AB AB AB AB AB AB' '\377\000' '%0100d'; do
  gives 0 7 "3 $order\\n$stray"
done
for n in '' title 0 -3 3.5 65 4294967299 18446744073709551619; do gives 1 '' "$n $order"; done
for last in '' AB AA AD ACX A; do gives 1 '' "3 AB BC CA BA CB $last"; done
gives 1 '' '42 AB BC CB AC BA CA'
gives 1 '' '41 AB BA CA BC CB AC'
# This second case is readable, so dropping it in silence would lose an answer.
gives 1 7 "3 $order 65 $order"

program=$2
gives 0 'Case 1: 1' '01,001\t2\n00\nnot read'
for input in '' '0 1 1 2' '1 1' '1 1 4' '1 0 1' '1 1 2x' '1 1 4294967297' '4294967297 1 2'; do
  gives 1 '' "$input"
done
gives 1 '' "65 $(yes 1 | head -n 130 | tr '\n' ' ')"
for next in x -1 '2 1 1 2'; do gives 1 'Case 1: 1' "1 1 2 $next"; done

if [ -w /dev/full ] && [ "$runner" = env ]; then
  expect 1 '' "echo 3 $order | '$1' >/dev/full"
  expect 1 '' "echo 1 1 2 0 | '$2' >/dev/full"
fi
