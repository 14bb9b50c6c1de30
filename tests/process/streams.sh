# Pipes that stay open or close early, endless input and full disks. A hang fails by ctest's timeout.
. "$(dirname "$0")/common.sh"

# $2 is 1 with libstdc++. With libc++, a FILE that is a pipe is read in whole blocks.
for file in - ${2:+/dev/stdin}; do
  open hanoi $file
  for number in $(seq 3000); do
    printf '2\r\n1 1\r\n2 2 \r\n' >&3
    hear "Case $number: 3"
  done
  echo 0 >&3
  ends 0
done

open hanoi
for number in $(seq 1500); do
  printf '3\nAB BC CA BA CB AC\n' >&3
  hear 7
done
echo x >&3
hear 'hanoi: line 3001: expected the number of disks (1 to 64), found "x"'
ends 1

open hanoi
echo 0 >&3
ends 0

expect 0 'Case 1: 1' '(echo 1 1 2 0; yes) 2>/dev/null | hanoi 2>/dev/null'
expect 0 'Case 1: 1' '(echo 1 1 2 0; yes "") 2>/dev/null | hanoi'
expect 0 1 'hanoi </dev/zero 2>&1 | grep -c "at most 64 bytes.*NUL"'
expect 1 'hanoi: cannot read the input: Is a directory' 'hanoi <.'
expect 1 'hanoi: cannot read ".": Is a directory' 'hanoi .'

if [ -n "${2:-}" ]; then
  expect 0 'hanoi: note: line 1: text after the closing 0 was not read' \
    'echo 1 1 2 0 more | hanoi 2>&1 >/dev/null'
fi

echo 1 1 2 >help
expect 0 'Case 1: 1' 'hanoi help'

echo 30 AB BA CA BC CB AC >long.in
expect 0 '1 AB' 'hanoi moves long.in | head -n 1'
expect 0 '1 AB 0' 'trap "" PIPE; (hanoi moves long.in; echo $? >status) | head -n 1 >first
  echo $(cat first status)'
for problem in shoi2008 uva10795; do
  endless="hanoi generate $problem --count 18446744073709551615"
  expect 0 1 "$endless | head -n 1"
  expect 0 9 "hanoi generate $problem --count 4294967297 | head -n 9 | grep -c ."
  expect 0 '1 0' "trap '' PIPE; ($endless; echo \$? >status) | head -n 1 >first
    echo \$(cat first status)"
done
# Only such long lists may lose their reader: lost answers are a failure.
expect 0 'hanoi: cannot write the output: Broken pipe' \
  'trap "" PIPE; yes 1 1 2 2>/dev/null | hanoi | head -n 1 >first'

if [ -w /dev/full ]; then
  full='hanoi: cannot write the output: No space left on device'
  expect 1 "$full" 'echo 3 3 3 1 1 1 3 | hanoi >/dev/full'
  expect 1 "$full" 'echo 3 3 3 1 1 1 3 0 | hanoi >/dev/full'
  expect 1 "$full" 'yes 1 1 2 2>/dev/null | hanoi >/dev/full'
  for command in --help explain moves 'moves --count 1' 'show 0' \
    'generate uva10795 --count 18446744073709551615'; do
    expect 1 "$full" "hanoi $command <long.in >/dev/full"
  done
fi
