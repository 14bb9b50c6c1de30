# cmake -DPROBLEM=shoi2008 -DOUTPUT=FILE -P bundle.cmake
#
# Joins submit/PROBLEM.hpp and the headers that it includes into one file for a judge. UVa is
# reported to refuse more than 10,000 bytes, so the /* */ essay that opens a header stays behind,
# as does `inline`. The other code and the // comments go in as they are.
cmake_minimum_required(VERSION 3.16)

# Appends a header to `code`, after those that it needs, unless it is in `seen`.
function(append_header header)
  if(header IN_LIST seen)
    return()
  endif()
  list(APPEND seen "${header}")
  file(READ "${CMAKE_CURRENT_LIST_DIR}/../${header}" text)

  string(REGEX MATCHALL "#include <[^>]+>\n" standard "${text}")
  list(APPEND includes ${standard})
  string(REGEX MATCHALL "#include \"[^\"]+" locals "${text}")
  list(TRANSFORM locals REPLACE "#include \"" "")
  foreach(local IN LISTS locals)
    append_header("${local}")
  endforeach()

  if(NOT text MATCHES "\nnamespace hanoi {\n+(.*[^\n])\n+}  // namespace hanoi\n$")
    message(FATAL_ERROR "${header} must hold its code in one namespace hanoi")
  endif()
  set(code "${code}${CMAKE_MATCH_1}\n\n" PARENT_SCOPE)
  set(includes "${includes}" PARENT_SCOPE)
  set(seen "${seen}" PARENT_SCOPE)
endfunction()

append_header("submit/${PROBLEM}.hpp")

list(REMOVE_DUPLICATES includes)
list(SORT includes)
list(JOIN includes "" includes)
string(REPLACE "}  // namespace ${PROBLEM}\n\nnamespace ${PROBLEM} {\n\n" "" code "${code}")
string(REPLACE "\ninline " "\n" code "${code}")
string(REGEX REPLACE "\n$" "" code "${code}")
file(READ "${CMAKE_CURRENT_LIST_DIR}/submission.cpp.in" template)
string(CONFIGURE "${template}" submission @ONLY)
file(WRITE "${OUTPUT}" "${submission}")
