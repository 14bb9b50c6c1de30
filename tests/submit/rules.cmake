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
  message(FATAL_ERROR "the first line must name the problem and the language")
endif()
foreach(pattern "[^\n -~]" "#pragma" "__int128" "bits/" "#include \"" "NOLINT" "${FOREIGN}")
  if(text MATCHES "${pattern}")
    message(FATAL_ERROR "${SUBMISSION} holds '${CMAKE_MATCH_0}'")
  endif()
endforeach()
