# Run by ctest. Each sample pair is a test of hanoi, and of the submission file as compiled by each
# command in JUDGE_COMPILERS. Half a pair gets its tests too, and they fail.
set(compare "${CMAKE_CURRENT_LIST_DIR}/compare.cmake")

function(add_sample_test test program sample quiet)
  add_test("${test}" "${CMAKE_COMMAND}" "-DPROGRAM=${program}" "-DSAMPLE=${sample}"
    "-DACTUAL=${WORK}/${test}.actual" "-DQUIET=${quiet}" -P "${compare}")
endfunction()

foreach(problem shoi2008 uva10795)
  set(folder "${SAMPLES}/${problem}")
  file(GLOB names RELATIVE "${folder}" "${folder}/*.in" "${folder}/*.out")
  list(TRANSFORM names REPLACE "\\.(in|out)$" "")
  list(REMOVE_DUPLICATES names)

  foreach(name IN LISTS names)
    add_sample_test("sample.${problem}.${name}" "${HANOI}" "${folder}/${name}" OFF)
  endforeach()

  set(number 0)
  foreach(compiler IN LISTS JUDGE_COMPILERS)
    math(EXPR number "${number} + 1")
    set(program "submit.${problem}.${number}")
    separate_arguments(command NATIVE_COMMAND "${compiler}")
    add_test("${program}.compile" ${command} "${SUBMIT}/${problem}.cpp" -o "${WORK}/${program}")
    set_tests_properties("${program}.compile" PROPERTIES FIXTURES_SETUP "${program}")
    foreach(name IN LISTS names)
      add_sample_test("${program}.${name}" "${WORK}/${program}" "${folder}/${name}" ON)
      set_tests_properties("${program}.${name}" PROPERTIES FIXTURES_REQUIRED "${program}")
    endforeach()
  endforeach()
endforeach()
