# cmake -P src/submit/bundle.cmake
#
# Renews the two submission files in the folder "generated". With -DFOLDER=PATH before the -P, it
# writes them there instead.
#
# It replaces each #include "..." with the text of that header, less its #pragma once. A header
# that is named again is left out, as the compiler would leave it.
cmake_minimum_required(VERSION 3.16)

# Sets `text` to the expanded file, and adds its headers to `seen`.
function(expand file)
  get_filename_component(folder "${file}" DIRECTORY)
  file(READ "${file}" result)
  string(REPLACE "#pragma once\n\n" "" result "${result}")
  string(REGEX MATCHALL "#include \"[^\"]+\"\n" directives "${result}")
  foreach(directive IN LISTS directives)
    string(REGEX REPLACE "#include \"(.+)\"\n" "\\1" name "${directive}")
    get_filename_component(header "${folder}/${name}" ABSOLUTE)
    set(text "")
    if(NOT header IN_LIST seen)
      list(APPEND seen "${header}")
      expand("${header}")
    endif()
    string(REPLACE "${directive}" "${text}" result "${result}")
  endforeach()
  set(text "${result}" PARENT_SCOPE)
  set(seen "${seen}" PARENT_SCOPE)
endfunction()

if(NOT DEFINED FOLDER)
  set(FOLDER "${CMAKE_CURRENT_LIST_DIR}/generated")
endif()
foreach(problem shoi2008 uva10795)
  set(seen "")
  expand("${CMAKE_CURRENT_LIST_DIR}/${problem}.cpp")
  file(WRITE "${FOLDER}/${problem}.cpp" "${text}")
endforeach()
