// The textbook recursion, for 24 disks from A to C.
#include <cstdio>

namespace {

void move_tower(int disks, char from, char to, char spare) {
  if (disks == 0) return;
  move_tower(disks - 1, from, spare, to);
  std::printf("%d %c%c\n", disks, from, to);
  move_tower(disks - 1, spare, to, from);
}

}  // namespace

int main() { move_tower(24, 'A', 'C', 'B'); }
