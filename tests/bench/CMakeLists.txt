# `cmake --build build -t bench` builds these and prints the ratios. No test depends on a timing.
add_executable(benchmark EXCLUDE_FROM_ALL benchmark.cpp process.cpp)
add_executable(baseline_empty EXCLUDE_FROM_ALL baseline_empty.cpp)
add_executable(baseline_scanf EXCLUDE_FROM_ALL baseline_scanf.cpp)
# The baselines are linked as hanoi is, so that linking is no part of a ratio.
foreach(baseline baseline_empty baseline_scanf)
  target_link_options(${baseline} PRIVATE ${static_link_options})
endforeach()

add_custom_target(bench
  COMMAND benchmark $<TARGET_FILE:hanoi> $<TARGET_FILE:baseline_empty>
    $<TARGET_FILE:baseline_scanf>
  USES_TERMINAL VERBATIM)
