# cmake -DSOURCE=FILE -DOUTPUT=FILE -P bundle.cmake
#
# Replaces each #include "..." with the text of that header, less its #pragma once. A header that
# is named again is left out, as the compiler would leave it.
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

expand("${SOURCE}")
file(WRITE "${OUTPUT}" "${text}")
