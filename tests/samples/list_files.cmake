# Lists a folder's files, whatever their names.
#
# A CMake list is one string with ";" between its items. A name that holds a ";" falls apart in it.
# A "\" or an unmatched square bracket can join a name to those that follow. So such characters are
# written as in a URL, such as %3B for ";", until each name has been looked at alone.

# Sets `encoded_files` to the paths below that folder, relative to it.
function(find_encoded_files folder)
  # To file(GLOB), a folder such as "P4285 [SHOI2008]" is a pattern that does not match itself.
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${folder}")
  file(GLOB_RECURSE found "${pattern}/*")

  # Only a ";" that the folder follows parts two files. No path holds "//", so that marks them.
  string(REPLACE ";${folder}/" "//" text ";${found}")
  string(REPLACE "%" "%25" text "${text}")
  string(REPLACE ";" "%3B" text "${text}")
  string(REPLACE "\\" "%5C" text "${text}")
  string(REPLACE "[" "%5B" text "${text}")
  string(REPLACE "]" "%5D" text "${text}")
  string(REPLACE "//" ";" text "${text}")
  set(encoded_files ${text} PARENT_SCOPE)
endfunction()

# Sets `file` to the real path, or to nothing if a list cannot carry it.
function(decode_file encoded)
  string(REGEX MATCHALL "%5B" opening "${encoded}")
  string(REGEX MATCHALL "%5D" closing "${encoded}")
  list(LENGTH opening opened)
  list(LENGTH closing closed)
  if(encoded MATCHES "%3B|%5C" OR NOT opened EQUAL closed)
    set(file "" PARENT_SCOPE)
    return()
  endif()

  string(REPLACE "%5B" "[" text "${encoded}")
  string(REPLACE "%5D" "]" text "${text}")
  string(REPLACE "%25" "%" text "${text}")
  set(file "${text}" PARENT_SCOPE)
endfunction()
