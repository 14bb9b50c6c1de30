// UVa 10795 as it is usually solved: scanf, and a recursion.
#include <cstdio>

namespace {

long long gather(const int* pegs, int disks, int target) {
  if (disks == 0) return 0;
  const int peg = pegs[disks - 1];
  if (peg == target) return gather(pegs, disks - 1, target);
  return gather(pegs, disks - 1, 6 - peg - target) + (1LL << (disks - 1));
}

bool read_pegs(int* pegs, int disks) {
  for (int i = 0; i < disks; ++i) {
    if (std::scanf("%d", &pegs[i]) != 1) return false;
  }
  return true;
}

}  // namespace

int main() {
  int start[60] = {};
  int goal[60] = {};
  int n = 0;
  for (int number = 1; std::scanf("%d", &n) == 1 && n > 0; ++number) {
    if (n > 60 || !read_pegs(start, n) || !read_pegs(goal, n)) return 1;
    while (n > 0 && start[n - 1] == goal[n - 1]) --n;
    long long moves = 0;
    if (n > 0) {
      const int spare = 6 - start[n - 1] - goal[n - 1];
      moves = gather(start, n - 1, spare) + 1 + gather(goal, n - 1, spare);
    }
    std::printf("Case %d: %lld\n", number, moves);
  }
}
