# Feeds SAMPLE.in to PROGRAM, keeps its stdout in ACTUAL, and demands the bytes of SAMPLE.out.
# With QUIET, stderr must stay empty. With FOR_WINDOWS, a line of either may end in CRLF.
cmake_minimum_required(VERSION 3.16)

foreach(file "${SAMPLE}.in" "${SAMPLE}.out")
  if(NOT EXISTS "${file}")
    message(FATAL_ERROR "${file} is missing: a sample is a pair, NAME.in and NAME.out")
  endif()
endforeach()

execute_process(COMMAND ${EMULATOR} "${PROGRAM}" INPUT_FILE "${SAMPLE}.in"
  OUTPUT_FILE "${ACTUAL}" ERROR_VARIABLE errors RESULT_VARIABLE status)
if(NOT status EQUAL 0 OR (QUIET AND NOT errors STREQUAL ""))
  message(FATAL_ERROR "exit status ${status}, and on stderr: ${errors}")
endif()

file(READ "${SAMPLE}.out" expected HEX)
file(READ "${ACTUAL}" actual HEX)
if(FOR_WINDOWS)
  string(REPLACE 0d0a 0a expected "${expected}")
  string(REPLACE 0d0a 0a actual "${actual}")
endif()
if(NOT actual STREQUAL expected)
  # What editors change unseen: a byte-order mark, UTF-16's NULs, spacing and line endings.
  foreach(side expected actual)
    string(REGEX REPLACE "^(efbbbf|fffe|feff)" "" ${side} "${${side}}")
    string(REGEX MATCHALL ".." ${side} "${${side}}")
    list(REMOVE_ITEM ${side} 00 09 0a 0d 20)
  endforeach()
  if(actual STREQUAL expected)
    set(hint "Only spacing, line endings or encoding differ: end each line of the .out with one LF.")
  endif()
  message(FATAL_ERROR "${ACTUAL} differs from ${SAMPLE}.out\n${hint}\n${errors}")
endif()
