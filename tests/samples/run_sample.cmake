# One sample test. It feeds the file INPUT to PROGRAM, keeps the stdout in ACTUAL, and has the
# program COMPARE hold that against the file EXPECTED. EMULATOR runs a cross-built program.
#
# Where PROGRAM is a submission file, PROBLEM names its problem. Then stderr must stay empty too.
# Where the sample cannot be run at all, REFUSAL says why.
cmake_minimum_required(VERSION 3.16)

# FATAL_ERROR would wrap the text, so it is printed first.
function(fail reason)
  message("${reason}")
  message(FATAL_ERROR "The sample failed.")
endfunction()

# hanoi answers either problem, but a submission file only its own.
function(fail_if_in_wrong_folder)
  execute_process(COMMAND ${EMULATOR} "${HANOI}" explain --case 1 INPUT_FILE "${INPUT}"
    OUTPUT_VARIABLE working ERROR_QUIET)
  if(PROBLEM STREQUAL shoi2008 AND working MATCHES "^Case 1: UVa")
    fail("This is a UVa 10795 input. Move the pair to samples/uva10795.")
  elseif(PROBLEM STREQUAL uva10795 AND working MATCHES "^Case 1: SHOI")
    fail("This is a SHOI2008 input. Move the pair to samples/shoi2008.")
  endif()
endfunction()

if(REFUSAL)
  fail("${REFUSAL}")
endif()

get_filename_component(folder "${ACTUAL}" DIRECTORY)
file(MAKE_DIRECTORY "${folder}")
execute_process(COMMAND ${EMULATOR} "${PROGRAM}" INPUT_FILE "${INPUT}" OUTPUT_FILE "${ACTUAL}"
  ERROR_VARIABLE errors RESULT_VARIABLE status)
if(NOT status EQUAL 0 OR (PROBLEM AND NOT errors STREQUAL ""))
  fail_if_in_wrong_folder()
  fail("The program ended with status ${status}, and said: ${errors}")
endif()

execute_process(COMMAND ${EMULATOR} "${COMPARE}" "${EXPECTED}" "${ACTUAL}"
  ERROR_VARIABLE difference RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  fail("${difference}${errors}")
endif()
