file(GLOB sources CONFIGURE_DEPENDS *.hpp *.in *.cmake ../judge/*.hpp ../solver/*.hpp)

foreach(problem shoi2008 uva10795)
  set(submission "${PROJECT_BINARY_DIR}/submit/${problem}.cpp")
  add_custom_command(OUTPUT "${submission}"
    COMMAND "${CMAKE_COMMAND}" -DPROBLEM=${problem} "-DOUTPUT=${submission}"
      -P "${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake"
    DEPENDS ${sources} VERBATIM)
  list(APPEND submissions "${submission}")
endforeach()

add_custom_target(submissions ALL DEPENDS ${submissions})
install(FILES ${submissions} DESTINATION share/hanoi)
