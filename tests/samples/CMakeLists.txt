# The samples are listed when ctest starts, so a new pair needs no configuring and no building.
file(GENERATE OUTPUT "programs-$<CONFIG>.cmake" CONTENT "
set(CMAKE_COMMAND [[${CMAKE_COMMAND}]])
set(SAMPLES [[${PROJECT_SOURCE_DIR}/samples]])
set(WORK [[${CMAKE_CURRENT_BINARY_DIR}]])
set(EMULATOR [[${CMAKE_CROSSCOMPILING_EMULATOR}]])
set(FOR_WINDOWS [[${WIN32}]])
set(HANOI [[$<TARGET_FILE:hanoi>]])
set(SUBMISSION_shoi2008 [[$<TARGET_FILE:submitted_shoi2008>]])
set(SUBMISSION_uva10795 [[$<TARGET_FILE:submitted_uva10795>]])
include([[${CMAKE_CURRENT_SOURCE_DIR}/discover.cmake]])
")

if(CMAKE_CONFIGURATION_TYPES)
  set(config "\${CTEST_CONFIGURATION_TYPE}")
else()
  set(config "${CMAKE_BUILD_TYPE}")
endif()
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES
  "${CMAKE_CURRENT_BINARY_DIR}/programs-${config}.cmake")
