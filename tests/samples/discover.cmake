# Run by ctest: one test per sample pair. Half a pair gets a test too, which fails.
foreach(problem shoi2008 uva10795)
  set(folder "${SAMPLES}/${problem}")
  file(GLOB names RELATIVE "${folder}" "${folder}/*.in" "${folder}/*.out")
  list(TRANSFORM names REPLACE "\\.(in|out)$" "")
  list(REMOVE_DUPLICATES names)
  foreach(name IN LISTS names)
    add_test("sample.${problem}.${name}" "${CMAKE_COMMAND}" "-DPROGRAM=${HANOI}"
      "-DSAMPLE=${folder}/${name}" "-DACTUAL=${WORK}/${problem}.${name}.actual"
      -P "${CMAKE_CURRENT_LIST_DIR}/compare.cmake")
  endforeach()
endforeach()
