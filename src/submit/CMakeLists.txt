foreach(problem shoi2008 uva10795)
  # The source compiles as it stands, which also lets it be linted.
  add_executable(${problem} ${problem}.cpp)
  set_target_properties(${problem} PROPERTIES CXX_STANDARD 11 EXCLUDE_FROM_ALL ON)

  configure_file(generated/${problem}.cpp "${PROJECT_BINARY_DIR}/submit/${problem}.cpp" COPYONLY)
  install(FILES generated/${problem}.cpp DESTINATION "${CMAKE_INSTALL_DATADIR}/hanoi")
endforeach()
