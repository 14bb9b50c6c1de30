# Sets the variable `result` to a pattern for file(GLOB) that matches `path` and nothing else.
#
# file(GLOB) reads a whole path as a pattern, even the folder that it puts before a relative one.
# There, a folder such as "P4285 [SHOI2008]" would match nothing, not even itself.
function(glob_pattern_for result path)
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${path}")
  set(${result} "${pattern}" PARENT_SCOPE)
endfunction()
