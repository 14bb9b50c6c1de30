# `cmake --build build -t bench` builds these and prints the ratios. No test depends on a timing.
add_executable(benchmark EXCLUDE_FROM_ALL benchmark.cpp process.cpp)
# The baselines are linked as hanoi is, so that linking is no part of a ratio.
foreach(baseline baseline_empty baseline_scanf baseline_printf)
  add_executable(${baseline} EXCLUDE_FROM_ALL ${baseline}.cpp)
  target_link_options(${baseline} PRIVATE ${static_link_options})
  add_dependencies(benchmark ${baseline})
endforeach()

add_custom_target(bench
  COMMAND benchmark $<TARGET_FILE:hanoi> $<TARGET_FILE:baseline_empty>
    $<TARGET_FILE:baseline_scanf> $<TARGET_FILE:baseline_printf>
  USES_TERMINAL VERBATIM)
