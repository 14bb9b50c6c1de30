# The submission files in SUBMIT/generated are what bundle.cmake makes of today's sources. It writes
# its own pair into the folder FRESH.
cmake_minimum_required(VERSION 3.16)

execute_process(COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${FRESH}" -P "${SUBMIT}/bundle.cmake"
  RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "bundle.cmake failed")
endif()

foreach(name shoi2008.cpp uva10795.cpp)
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -E compare_files --ignore-eol
      "${SUBMIT}/generated/${name}" "${FRESH}/${name}"
    RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    # CMake wraps a message, but not a line of it that starts with a space.
    message(FATAL_ERROR "src/submit/generated/${name} differs from its sources. "
      "To renew it, run this in the project's folder:\n"
      " cmake -P src/submit/bundle.cmake")
  endif()
endforeach()
