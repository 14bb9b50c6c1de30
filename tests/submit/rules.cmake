# The file SUBMISSION is short, and holds nothing that a judge may refuse. FOREIGN matches code that
# only the tool or the other problem needs.
cmake_minimum_required(VERSION 3.16)
file(READ "${SUBMISSION}" text)

# A browser sends the file with CRLF.
string(REPLACE "\n" "\r\n" sent "${text}")
string(LENGTH "${sent}" bytes)
# A line of code is one that is neither blank nor a comment.
string(REGEX MATCHALL "\n *[^ \n/*]|\n *\\*[a-z]" code "${text}")
list(LENGTH code lines)
if(bytes GREATER_EQUAL 6000 OR lines GREATER 90)
  message(FATAL_ERROR "${bytes} bytes and ${lines} lines of code: the limits are 5,999 and 90")
endif()
message(STATUS "${bytes} bytes with CRLF, ${lines} lines of code")

if(NOT text MATCHES "^// (SHOI2008|UVa 10795)[^\n]*C\\+\\+11 or later")
  message(FATAL_ERROR "the first line must name the problem and the language")
endif()
foreach(pattern "[^\n -~]" "#pragma" "__int128" "bits/" "#include \"" "${FOREIGN}")
  if(text MATCHES "${pattern}")
    message(FATAL_ERROR "${SUBMISSION} holds '${CMAKE_MATCH_0}'")
  endif()
endforeach()
