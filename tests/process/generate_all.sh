# The one test that writes all 43,200 SHOI2008 files. Users have stored them, so the sum may change
# only with an upgrade step in src/CHANGELOG.md. A unit test holds the same pairs against an oracle,
# in memory.
. "$(dirname "$0")/common.sh"

expect 0 'Wrote 21600 cases as 21600 .in/.out pairs in "suite"' 'hanoi generate shoi2008 suite --all'
expect 0 '2703893534 1981080' "$sum_of_suite"
