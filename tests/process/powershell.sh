# The README's section for Windows. It needs pwsh on the PATH, so .ci/run runs it, and not ctest.
. "$(dirname "$0")/common.sh"
export POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off

# To PowerShell, a path with brackets is a pattern unless it is told otherwise.
mkdir 'P4285 [SHOI2008]'
cd 'P4285 [SHOI2008]'
copy "$project/src" .
copy "$project/tests/bench/baseline_scanf.cpp" mine.cpp

# hide_hanoi: reads folders, one to a line, and prints them. A folder that holds a hanoi may hold
# g++ or pwsh too, so in its place comes a folder of links to its other programs.
hide_hanoi() {
  while IFS= read -r folder; do
    if [ -e "$folder/hanoi" ]; then
      links=$(mktemp -d "$scratch/links.XXXXXX")
      ln -s "$folder"/* "$links"
      rm "$links/hanoi"
      folder=$links
    fi
    printf '%s\n' "$folder"
  done
}

# without_hanoi COMMAND...: a new user has no hanoi on the PATH. Here common.sh put one there, and
# a maintainer may have more.
without_hanoi() (
  PATH=$(printf '%s\n' "$PATH" | tr : '\n' | hide_hanoi | paste -s -d : -)
  "$@"
)

# The whole section, as printed.
readme_block powershell '' >section.ps1
without_hanoi pwsh -NoProfile -File section.ps1 </dev/null >log 2>&1
grep -qx 'Case 1: 7' log
expect 0 201 'grep -c ": right, " log'
expect 1 0 'grep -c -e warning -e newline log'
hanoi generate uva10795 --count 100 | cmp - suite/many.in

# The loop alone, on a suite in which one file has brackets too.
mv suite/001-*.in 'suite/001-[renamed].in'
readme_block powershell foreach >loop.ps1
sed 's/break/exit 1/' loop.ps1 >script.ps1

# passes FILES TEXT: the loop passes that many files, and prints TEXT just once. As a script, it
# fails unless it passes them all.
passes() {
  pwsh -NoProfile -File loop.ps1 </dev/null >log 2>&1
  expect 0 "$1 1" "echo \$(grep -c ': right, ' log) \$(grep -c '$2' log)"
  expect "$(($1 < 201))" '' 'pwsh -NoProfile -File script.ps1 </dev/null >log 2>&1'
}

passes 201 '^"suite/many.in": right'
without_hanoi passes 0 'hanoi.* is not recognized'

# The line that builds the solution names a variable with no first value.
readme_block powershell mine.cpp | grep '^g++ ' >build.ps1
sed -i 's/ moves = 0;/ moves;/' mine.cpp
pwsh -NoProfile -File build.ps1 </dev/null >log 2>&1
grep -q 'warning: .*moves.* uninitialized' log

# PowerShell ends the last line itself, so the note about that newline never shows.
mine 'printf %s "$(hanoi)"'
passes 201 '^"suite/many.in": right'
expect 1 0 'grep -c note: log'

# The command that shows all of a solution's output.
mine 'echo debug; hanoi'
readme_command 'In PowerShell, run' suite/many.in >show_output.ps1
expect 0 "$(echo debug && hanoi suite/many.in 2>/dev/null)" \
  'pwsh -NoProfile -File show_output.ps1 </dev/null'

mine 'hanoi --shortest'
passes 15 ': wrong at case'
mine 'kill -SEGV $$'
passes 0 'a bad memory access'
mine 'hanoi; exit 3'
passes 0 'a judge wants status 0'
rm mine
passes 0 'mine.* is not recognized'
