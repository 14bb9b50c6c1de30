# --check on real pipes. A hang fails by ctest's timeout.
. "$(dirname "$0")/common.sh"

echo 1 1 2 0 >check
expect 0 'Case 1: 1' 'hanoi check'
expect 0 '"check": right, 1 case' 'hanoi check | hanoi --check check'

# Endless output of any kind is wrong, wherever it starts, and gets a short report that says it
# was cut. The limit leaves room for a working with the findings before and after it.
for before in '' 'Case 1: 1' 'Case 1: 1\n'; do
  for endless in 'yes' 'yes ""' 'yes "Case 1: 1"' 'yes " " | tr -d "\n"' 'yes 1 | tr -d "\n"' \
    'cat /dev/zero'; do
    expect 3 '' "{ printf '$before'; $endless; } 2>/dev/null | hanoi --check check >report"
    [ "$(wc -c <report)" -lt 1500 ]
    tail -n 2 report | grep -q 'so hanoi stopped reading'
  done
done

# A solution that prints more after a wrong case, or after a line too many, meets no broken pipe.
# Its pause would give a checker that does not wait the time to leave.
for wrong in 'Case 1: 2' 'Case 1: 1\nCase 2: 0'; do
  mine "printf '$wrong\n'; sleep 1; echo more"
  expect 3 '' '{ ./mine; echo $? >status; } | hanoi --check check >report'
  expect 0 0 'cat status'
done

# On a screen that shows both streams, the whole report comes after a late debug line. The pause
# would give a checker that does not wait the time to report first.
for wrong in 'Case 1: 2' 'Case 1: 1\nCase 2: 0'; do
  expect 3 '' "printf '$wrong\n' | hanoi --check check >report"
  expect 3 "$(echo debug && cat report)" \
    "{ printf '$wrong\n'; sleep 1; echo debug >&2; } | hanoi --check check"
done

# A million blanks are still only blanks.
expect 0 '"check": right, 1 case' \
  '{ hanoi check; yes "" | head -n 1000000; } 2>/dev/null | hanoi --check check'

expect 1 "hanoi: cannot read the solution's output: Is a directory" 'hanoi --check check <.'
if [ -w /dev/full ]; then
  expect 1 'hanoi: cannot write the output: No space left on device' \
    'echo wrong | hanoi --check check >/dev/full'
  expect 1 'hanoi: cannot write the output: No space left on device' \
    'printf "Case 1: 1" | hanoi --check check >/dev/full'
fi
