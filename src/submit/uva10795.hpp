#pragma once

#include <cstdint>
#include <cstdio>

#include "judge/uva10795.hpp"

namespace hanoi {
namespace uva10795 {

inline void answer_all(Tokens& tokens) {
  std::uint64_t number = 0;
  for_each_case(tokens, read_disk_count(tokens), [&](const Task& task) {
    const Count moves = route_length(find_routes(task), Method::Accepted);
    std::fputs(answer_line(++number, moves).c_str(), stdout);
    return true;
  });
}

}  // namespace uva10795
}  // namespace hanoi
