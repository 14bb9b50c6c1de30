# What the README says of PowerShell. It needs pwsh on the PATH, so .ci/run runs it, and not ctest.
. "$(dirname "$0")/common.sh"
export POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off

# To PowerShell, a path with brackets is a pattern unless it is told otherwise. So the folder has
# brackets, and so has one file of the suite.
mkdir 'P4285 [SHOI2008]'
cd 'P4285 [SHOI2008]'
hanoi generate uva10795 suite >/dev/null 2>&1
mv suite/001-*.in 'suite/001-[renamed].in'
awk '/^```/ { inside = $0 == "```powershell"; next } inside' "$project/README.md" >loop.ps1
sed 's/break/exit 1/' loop.ps1 >script.ps1

# passes FILES TEXT: the loop passes that many files, and prints TEXT just once. As a script, it
# fails unless it passes them all.
passes() {
  pwsh -NoProfile -File loop.ps1 </dev/null >log 2>&1
  expect 0 "$1 1" "echo \$(grep -c ': right, ' log) \$(grep -c '$2' log)"
  expect "$(($1 < 200))" '' 'pwsh -NoProfile -File script.ps1 </dev/null >log 2>&1'
}

mine hanoi
passes 200 '^"suite/200-.*": right'
(
  PATH=${PATH#*:} # without hanoi, which common.sh put first
  passes 0 'hanoi.* is not recognized'
)

mine 'hanoi --shortest'
passes 15 ': wrong at case'
mine 'kill -SEGV $$'
passes 0 'a bad memory access'
mine 'hanoi; exit 3'
passes 0 'a judge wants status 0'
rm mine
passes 0 'mine.* is not recognized'

# quoted WORD: the README's inline code that holds that word.
quoted() { grep -o "\`[^\`]*$1[^\`]*\`" "$project/README.md" | tr -d '`'; }

echo "hanoi generate uva10795 --seed 9 $(quoted Set-Content)" >save.ps1
expect 0 '' 'pwsh -NoProfile -File save.ps1 && hanoi generate uva10795 --seed 9 | cmp - case.in'
quoted "echo '" >echo.ps1
expect 0 'Case 1: 7' 'pwsh -NoProfile -File echo.ps1'
