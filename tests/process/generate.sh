# What generate leaves on disk: only whole pairs, and the bytes that users have stored. Those bytes
# may change only with an upgrade step in src/CHANGELOG.md.
. "$(dirname "$0")/common.sh"
export LC_ALL=C

# keeps CKSUM PROBLEM FLAGS: that suite still has that checksum.
keeps() {
  rm -rf suite
  hanoi generate $2 suite ${3:-} >/dev/null 2>&1
  expect 0 "$1" "$sum_of_suite"
}
keeps '733341062 16880' shoi2008
keeps '3254786660 16850' shoi2008 '--seed 7'
keeps '2082846858 872306' uva10795
keeps '768109080 924180' uva10795 '--seed 7 --shortest'
keeps '3455868280 215844' uva10795 '--all'
keeps '2368637867 859' shoi2008 '--upload'
keeps '1296926049 220764' uva10795 '--upload'
keeps '4141402059 230849' uva10795 '--upload --shortest'
keeps '1296926049 220764' uva10795 '--upload --shortest --undisputed'
keeps '2217950050 1149124' uva10795 '--undisputed'
keeps '1296926049 220764' uva10795 '--undisputed --upload'
keeps '3958194926 206517' uva10795 '--undisputed --all'
large_seed='--seed 4294967297' # cut to 32 bits, it would be the default
keeps '3961809284 16872' shoi2008 "$large_seed"
keeps '1553151830 968403' uva10795 "$large_seed"
keeps '47624985 859' shoi2008 "$large_seed --upload"
keeps '1868298743 221704' uva10795 "$large_seed --upload"
expect 0 '1014960849 1242' "hanoi generate shoi2008 $large_seed --count 60 | cksum"
expect 0 '2760477184 7493' "hanoi generate uva10795 $large_seed --count 60 | cksum"
expect 0 '1457453765 2484' \
  'for s in $(seq 120); do hanoi generate shoi2008 --seed $s; done | cksum'
expect 0 '3785708240 15222' \
  'for s in $(seq 120); do hanoi generate uva10795 --seed $s; done | cksum'
expect 0 '3101275386 15222' \
  'for s in $(seq 120); do hanoi generate uva10795 --undisputed --seed $s; done | cksum'

# whole_pairs FOLDER: each .in there, and its .out, is that of a finished run.
whole_pairs() {
  for input in "$1"/*.in; do
    name=$(basename "$input" .in)
    cmp "$input" "finished/$name.in"
    cmp "$1/$name.out" "finished/$name.out"
  done
}
hanoi generate uva10795 finished >/dev/null 2>&1

# ulimit -f counts in blocks, of 512 bytes in most shells and of 1,024 in macOS's.
sh -c 'trap "" XFSZ; ulimit -f 1; printf %04000d 0 >block' 2>/dev/null || true
blocks_in_a_kibibyte=$((1024 / $(wc -c <block)))

# A limit on file size stands in for a disk that fills up: the first large file fails.
expect 1 'hanoi: cannot write "full/004-n01-100-cases.out": File too large' \
  "trap '' XFSZ; ulimit -f $blocks_in_a_kibibyte; hanoi generate uva10795 full"
expect 0 6 'ls -A full | grep -c .'
whole_pairs full

# SHOI2008's files are so small that a write fails only when its file is closed.
expect 1 'hanoi: cannot write "no_room/001-n01-base-case-game-AB-BA-CA.in": File too large' \
  "trap '' XFSZ; ulimit -f 0; hanoi generate shoi2008 no_room"
expect 0 '' 'ls -A no_room'

# Its signal, when not ignored, kills the program in the middle of a write.
for blocks in 1 2 3 8; do
  status=0
  sh -c "ulimit -c 0; ulimit -f $blocks; hanoi generate uva10795 killed$blocks" 2>/dev/null || status=$?
  [ "$status" -gt 128 ]
  whole_pairs killed$blocks
done

# On a terminal, --all shows its progress and then blanks it.
if script --version 2>/dev/null | grep -q util-linux; then
  script -qec 'hanoi generate uva10795 shown --all' /dev/null </dev/null | tr '\r' '|' >screen
  grep '^|0 of 76 pairs written| \{21\}|Wrote' screen
fi
