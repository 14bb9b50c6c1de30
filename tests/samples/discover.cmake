# Run by ctest. It makes each NAME.in and NAME.out pair below SAMPLES a test of hanoi and of the
# submission file. A sample that cannot be run becomes a test that fails with the reason.
set(run_sample "${CMAKE_CURRENT_LIST_DIR}/run_sample.cmake")

# Further arguments are settings for run_sample.cmake.
function(add_sample_test test)
  add_test("${test}" "${CMAKE_COMMAND}" "-DEMULATOR=${EMULATOR}" "-DHANOI=${HANOI}"
    "-DCOMPARE=${COMPARE}" ${ARGN} -P "${run_sample}")
  set_tests_properties("${test}" PROPERTIES LABELS samples)
endfunction()

# Gather the files of each sample, such as uva10795/published, in in_SAMPLE and out_SAMPLE.
file(GLOB_RECURSE files RELATIVE "${SAMPLES}" "${SAMPLES}/*")
list(FILTER files EXCLUDE REGEX "(^|/)\\.") # hidden files belong to editors and systems
set(samples "")
foreach(file IN LISTS files)
  string(TOLOWER "${file}" lower_case)
  if(lower_case MATCHES "\\.(in|out)$")
    set(half "${CMAKE_MATCH_1}")
    string(REGEX REPLACE "\\.[^.]+$" "" sample "${file}")
    list(APPEND samples "${sample}")
    list(APPEND "${half}_${sample}" "${SAMPLES}/${file}")
  elseif(lower_case MATCHES "\\.(in|out)\\.txt$")
    string(REPLACE "/" "." name "${file}")
    add_sample_test("sample.${name}" "-DREFUSAL=Take the .txt off this file's name.")
  endif()
endforeach()
list(REMOVE_DUPLICATES samples)

foreach(sample IN LISTS samples)
  string(REPLACE "/" "." name "${sample}")
  string(REGEX MATCH "^[^/]*/" folder "${sample}")
  list(LENGTH "in_${sample}" inputs)
  list(LENGTH "out_${sample}" outputs)
  if(NOT folder MATCHES "^(shoi2008|uva10795)/")
    add_sample_test("sample.${name}"
      "-DREFUSAL=Move the pair to samples/shoi2008 or samples/uva10795, by its problem.")
  elseif(NOT inputs EQUAL 1 OR NOT outputs EQUAL 1)
    add_sample_test("sample.${name}"
      "-DREFUSAL=A sample is one NAME.in and one NAME.out. This has ${inputs} .in and ${outputs} .out.")
  else()
    string(REPLACE "/" "" problem "${folder}")
    set(pair "-DINPUT=${in_${sample}}" "-DEXPECTED=${out_${sample}}")
    add_sample_test("sample.${name}" ${pair} "-DPROGRAM=${HANOI}"
      "-DACTUAL=${WORK}/sample/${sample}.actual")
    add_sample_test("submit.${name}" ${pair} "-DPROGRAM=${SUBMISSION_${problem}}"
      "-DACTUAL=${WORK}/submit/${sample}.actual" "-DPROBLEM=${problem}")
  endif()
endforeach()
