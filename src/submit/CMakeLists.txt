glob_pattern_for(src "${PROJECT_SOURCE_DIR}/src")
file(GLOB headers CONFIGURE_DEPENDS "${src}/submit/*.hpp" "${src}/solver/*.hpp")

foreach(problem shoi2008 uva10795)
  # The source compiles as it stands, which also lets it be linted.
  add_executable(${problem} ${problem}.cpp)
  set_target_properties(${problem} PROPERTIES CXX_STANDARD 11 EXCLUDE_FROM_ALL ON)

  set(submission "${PROJECT_BINARY_DIR}/submit/${problem}.cpp")
  add_custom_command(OUTPUT "${submission}"
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/${problem}.cpp"
      "-DOUTPUT=${submission}" -P "${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake"
    DEPENDS ${problem}.cpp ${headers} bundle.cmake VERBATIM)
  list(APPEND submissions "${submission}")
endforeach()

add_custom_target(submissions ALL DEPENDS ${submissions})
install(FILES ${submissions} DESTINATION "${CMAKE_INSTALL_DATADIR}/hanoi")
