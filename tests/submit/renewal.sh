# up_to_date.cmake notices a stale submission file, and the command that it gives renews the file.
# $2 is cmake.
. "$(dirname "$0")/../process/common.sh"
PATH="$(dirname "$2"):$PATH"

mkdir src
copy "$project/src/solver" "$project/src/submit" src
cmake -P src/submit/bundle.cmake

is_up_to_date() {
  cmake -DSUBMIT=src/submit -DFRESH=fresh -P "$project/tests/submit/up_to_date.cmake" >log 2>&1
}

# A checkout with CRLF is not stale.
for file in src/*/*.?pp src/submit/generated/*.cpp src/submit/bundle.cmake; do
  awk '{ sub(/\r$/, ""); printf "%s\r\n", $0 }' "$file" >converted
  mv converted "$file"
done
is_up_to_date

for file in solver/pegs.hpp solver/uva10795.hpp submit/generated/shoi2008.cpp; do
  echo '// A change.' >>"src/$file"
  if is_up_to_date; then
    echo "A change to $file went unnoticed."
    exit 1
  fi
  grep '^ *cmake -P' log >renew
  sh renew
  is_up_to_date
done
