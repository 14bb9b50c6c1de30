# samples/discover.cmake compiles the submission files and runs the samples through them.
set(submit "${PROJECT_BINARY_DIR}/submit")

add_test(NAME submit.shoi2008.rules
  COMMAND "${CMAKE_COMMAND}" "-DSUBMISSION=${submit}/shoi2008.cpp" "-DFOREIGN=uva10795|Routes"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake")
add_test(NAME submit.uva10795.rules
  COMMAND "${CMAKE_COMMAND}" "-DSUBMISSION=${submit}/uva10795.cpp" "-DFOREIGN=shoi2008|Priority"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake")

if(UNIX AND HANOI_JUDGE_COMPILERS)
  set(compiled "${PROJECT_BINARY_DIR}/tests/samples")
  add_test(NAME submit.stray-text
    COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/stray_text.sh"
      "${compiled}/submit.shoi2008.1" "${compiled}/submit.uva10795.1")
  set_tests_properties(submit.stray-text PROPERTIES
    FIXTURES_REQUIRED "submit.shoi2008.1;submit.uva10795.1")
endif()
