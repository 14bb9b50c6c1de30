# Pipes that stay open or close early, endless input and full disks. A hang fails by ctest's timeout.
. "$(dirname "$0")/common.sh"

# answers_at_once CASE FIRST SECOND: the case, entered twice, is answered while the input is still open.
answers_at_once() {
  rm -f typed answers
  mkfifo typed answers
  hanoi <typed >answers &
  exec 3>typed 4<answers
  for expected in "$2" "$3"; do
    printf "$1" >&3
    read -r answer <&4
    expect 0 "$expected" "echo '$answer'"
  done
  exec 3>&- 4<&-
  wait $!
}
answers_at_once '3\nAB BC CA BA CB AC\n' 7 7
answers_at_once '2\r\n1 1\r\n2 2 \r\n' 'Case 1: 3' 'Case 2: 3'

expect 0 'Case 1: 1' '(echo 1 1 2 0; yes 2>/dev/null) | hanoi'
expect 0 1 'hanoi </dev/zero 2>&1 | grep -c "at most 64 bytes.*UTF-8"'
expect 1 'hanoi: cannot read the input' 'hanoi <.'

echo 30 AB BA CA BC CB AC >long.in
expect 0 '1 AB' 'hanoi moves long.in | head -n 1'
expect 0 '1 AB 0' 'trap "" PIPE; (hanoi moves long.in; echo $? >status) | head -n 1 >first
  echo $(cat first status)'

if [ -w /dev/full ]; then
  full='hanoi: cannot write the output: No space left on device'
  expect 1 "$full" 'echo 3 3 3 1 1 1 3 | hanoi >/dev/full'
  expect 1 "$full" 'yes 1 1 2 2>/dev/null | hanoi >/dev/full'
  for command in --help explain moves 'moves --count 1' 'show 0'; do
    expect 1 "$full" "hanoi $command <long.in >/dev/full"
  done
fi

# A limit on file size stands in for a disk that fills up: the first large file fails.
expect 1 'hanoi: cannot write "suite/004-n01-100-cases.out": File too large' \
  'trap "" XFSZ; ulimit -f 2; hanoi generate uva10795 suite'
expect 0 6 'ls suite | grep -c .'
