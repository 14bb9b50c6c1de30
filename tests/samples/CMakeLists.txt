add_executable(compare_output compare_output.cpp)
target_link_libraries(compare_output PRIVATE hanoi_tool)
target_link_options(compare_output PRIVATE ${static_link_options})

# The samples are listed when ctest starts, so a new pair needs no configuring and no building.
file(GENERATE OUTPUT "programs-$<CONFIG>.cmake" CONTENT "
set(CMAKE_COMMAND [==[${CMAKE_COMMAND}]==])
set(SAMPLES [==[${PROJECT_SOURCE_DIR}/samples]==])
set(WORK [==[${CMAKE_CURRENT_BINARY_DIR}]==])
set(EMULATOR [==[${CMAKE_CROSSCOMPILING_EMULATOR}]==])
set(HANOI [==[$<TARGET_FILE:hanoi>]==])
set(COMPARE [==[$<TARGET_FILE:compare_output>]==])
set(SUBMISSION_shoi2008 [==[$<TARGET_FILE:submitted_shoi2008>]==])
set(SUBMISSION_uva10795 [==[$<TARGET_FILE:submitted_uva10795>]==])
")

if(CMAKE_CONFIGURATION_TYPES)
  set(config "\${CTEST_CONFIGURATION_TYPE}")
else()
  set(config "${CMAKE_BUILD_TYPE}")
endif()
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES
  "${CMAKE_CURRENT_BINARY_DIR}/programs-${config}.cmake" "${CMAKE_CURRENT_SOURCE_DIR}/discover.cmake")

if(UNIX)
  add_shell_test(process.own_samples ../process/own_samples.sh $<TARGET_FILE:hanoi>
    "${CMAKE_CTEST_COMMAND}" "${CMAKE_CURRENT_BINARY_DIR}/programs-$<CONFIG>.cmake")
endif()
