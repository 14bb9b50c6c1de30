# Run by cpack, before it packs anything.
#
# cpack lists the files to pack by a pattern that starts with its own working folder. A folder such
# as "P4285 [SHOI2008]" does not match itself, so cpack would write empty packages and succeed.
if(CPACK_PACKAGE_DIRECTORY MATCHES "\\[.*\\]")
  message(FATAL_ERROR "cpack cannot pack below a folder whose name has square brackets. "
    "Give it the full path of another folder, as in:\n"
    " cpack -B /tmp/packages")
endif()
