# The file SUBMISSION is small enough to send, and holds nothing that a judge may refuse.
# FOREIGN matches code that only the tool or the other problem needs.
cmake_minimum_required(VERSION 3.16)
file(READ "${SUBMISSION}" text)

# A browser sends the file with CRLF.
string(REPLACE "\n" "\r\n" sent "${text}")
string(LENGTH "${sent}" bytes)
if(bytes GREATER_EQUAL 10000)
  message(FATAL_ERROR "${bytes} bytes with CRLF, but UVa is reported to refuse 10,000 or more")
endif()
message(STATUS "${bytes} bytes with CRLF")

if(NOT text MATCHES "^// (SHOI2008|UVa 10795)[^\n]*C\\+\\+11 or later")
  message(FATAL_ERROR "The first line must name the problem and say \"C++11 or later\", "
    "since whoever submits the file has to choose both on the judge's form.")
endif()

function(refuse pattern reason)
  if(text MATCHES "${pattern}")
    message(FATAL_ERROR "${SUBMISSION} holds '${CMAKE_MATCH_0}'. ${reason}")
  endif()
endfunction()

refuse("[^\n -~]+"
  "Use only printable ASCII: an editor or a judge's form may change anything else.")
refuse("#pragma"
  "Luogu forbids optimisation pragmas, and #pragma once has no place in a single file. \
bundle.cmake removes that one only if a blank line follows it.")
refuse("__int128" "That type is not standard C++, and a 32-bit judge does not have it.")
refuse("bits/" "Those headers are not standard C++, and only GCC's library has them.")
refuse("#include \""
  "A judge gets only this one file. \
bundle.cmake pastes in a header only if nothing follows its name on the line.")
refuse("NOLINT" "A note to the linter means nothing to the student who reads this file.")
refuse("${FOREIGN}"
  "That name belongs to the other problem or to the tool, so a header may have been pasted in that \
this file does not need. The search covers comments too: if it is in one, choose another word. \
tests/submit/CMakeLists.txt lists the names.")
