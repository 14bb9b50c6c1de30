# The sample tests forgive blanks. This pins the bytes of hanoi and of the submissions, $2 and $3.
. "$(dirname "$0")/common.sh"

# prints PROGRAM INPUT OUTPUT, where OUTPUT is a format for printf.
prints() {
  printf "$3" >expected
  echo "$2" | "$1" >got
  cmp expected got
}

for program in hanoi "$2"; do
  prints "$program" '3 AB BC CA BA CB AC  2 AB BA CA BC CB AC' '7\n5\n'
done
for program in hanoi "$3"; do
  prints "$program" '3 1 1 1 2 2 2  1 3 3  0' 'Case 1: 7\nCase 2: 0\n'
done
