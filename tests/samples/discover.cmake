# Run by ctest. It makes each NAME.in and NAME.out pair below SAMPLES a test of hanoi and of the
# submission file. A sample that cannot be run becomes a test that fails with the reason.
include("${CMAKE_CURRENT_LIST_DIR}/list_files.cmake")
set(run_sample "${CMAKE_CURRENT_LIST_DIR}/run_sample.cmake")

# A multi-configuration build has settings for each configuration, and ctest loads none without -C.
# Going on would search the whole disk for samples. After a FATAL_ERROR, ctest 3.16 would still exit
# with status 0, so a test fails instead: NOT_AVAILABLE is ctest's word for one that needs -C.
if(NOT DEFINED SAMPLES)
  message("Name the configuration that you built, as in: ctest -C Release")
  add_test(sample.none NOT_AVAILABLE)
  set_tests_properties(sample.none PROPERTIES LABELS samples)
  return()
endif()

# Further arguments are settings for run_sample.cmake.
function(add_sample_test test)
  add_test("${test}" "${CMAKE_COMMAND}" "-DEMULATOR=${EMULATOR}" "-DHANOI=${HANOI}"
    "-DCOMPARE=${COMPARE}" ${ARGN} -P "${run_sample}")
  set_tests_properties("${test}" PROPERTIES LABELS samples)
endfunction()

# Gather the files of each sample, such as uva10795/published, in in_SAMPLE and out_SAMPLE.
find_encoded_files("${SAMPLES}")
list(FILTER encoded_files EXCLUDE REGEX "(^|/)\\.") # hidden files belong to editors and systems
list(FILTER encoded_files INCLUDE REGEX "\\.([Ii][Nn]|[Oo][Uu][Tt])(\\.[Tt][Xx][Tt])?$")
if(NOT encoded_files)
  add_sample_test(sample.none "-DREFUSAL=No sample was found in ${SAMPLES}.")
endif()

set(samples "")
foreach(encoded IN LISTS encoded_files)
  decode_file("${encoded}")
  string(TOLOWER "${file}" lower_case)
  if(file STREQUAL "")
    string(REPLACE "/" "." name "${encoded}")
    add_sample_test("sample.${name}" "-DREFUSAL=Rename this file: CMake cannot carry a path \
with a semicolon, a backslash or an unmatched square bracket.")
  elseif(lower_case MATCHES "\\.(in|out)$")
    set(half "${CMAKE_MATCH_1}")
    string(REGEX REPLACE "\\.[^.]+$" "" sample "${file}")
    list(APPEND samples "${sample}")
    list(APPEND "${half}_${sample}" "${SAMPLES}/${file}")
  else()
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
