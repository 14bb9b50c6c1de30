# The submission files, compiled as a judge would. samples/discover.cmake runs the samples through
# them, and .ci/judges tries the judges' own compilers.
function(add_submission problem foreign)
  set(file "${PROJECT_BINARY_DIR}/submit/${problem}.cpp")
  add_executable(submitted_${problem} "${file}")
  set_target_properties(submitted_${problem} PROPERTIES CXX_STANDARD 11)
  target_link_options(submitted_${problem} PRIVATE ${static_link_options})
  add_test(NAME submit.rules.${problem}
    COMMAND "${CMAKE_COMMAND}" "-DSUBMISSION=${file}" "-DFOREIGN=${foreign}"
      -P "${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake")
endfunction()

add_submission(shoi2008 "Position|Board|Priority|name_of|third_peg")
add_submission(uva10795 "struct Move|MoveOrder|count_twice|name_of")

add_test(NAME submit.up_to_date
  COMMAND "${CMAKE_COMMAND}" "-DSUBMIT=${PROJECT_SOURCE_DIR}/src/submit"
    "-DFRESH=${CMAKE_CURRENT_BINARY_DIR}/fresh" -P "${CMAKE_CURRENT_SOURCE_DIR}/up_to_date.cmake")

if(UNIX)
  add_shell_test(submit.renewal renewal.sh $<TARGET_FILE:hanoi> "${CMAKE_COMMAND}")
  add_shell_test(submit.statuses statuses.sh
    $<TARGET_FILE:submitted_shoi2008> $<TARGET_FILE:submitted_uva10795>)
endif()
