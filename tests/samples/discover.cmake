# Run by ctest. Each sample pair is a test of hanoi and of the submission file. Half a pair gets its
# tests too, and they fail.
set(compare "${CMAKE_CURRENT_LIST_DIR}/compare.cmake")

function(add_sample_test test program sample quiet)
  add_test("${test}" "${CMAKE_COMMAND}" "-DPROGRAM=${program}" "-DSAMPLE=${sample}"
    "-DACTUAL=${WORK}/${test}.actual" "-DQUIET=${quiet}" "-DEMULATOR=${EMULATOR}"
    "-DFOR_WINDOWS=${FOR_WINDOWS}" -P "${compare}")
endfunction()

foreach(problem shoi2008 uva10795)
  set(folder "${SAMPLES}/${problem}")
  file(GLOB names RELATIVE "${folder}" "${folder}/*.in" "${folder}/*.out")
  list(TRANSFORM names REPLACE "\\.(in|out)$" "")
  list(REMOVE_DUPLICATES names)

  foreach(name IN LISTS names)
    add_sample_test("sample.${problem}.${name}" "${HANOI}" "${folder}/${name}" OFF)
    add_sample_test("submit.${problem}.${name}" "${SUBMISSION_${problem}}" "${folder}/${name}" ON)
  endforeach()
endforeach()
