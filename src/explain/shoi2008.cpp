#include <map>

#include "explain/working.hpp"
#include "replay/plan.hpp"
#include "solver/priority.hpp"

namespace hanoi {
namespace {

using std::to_string;

constexpr int kPlayedTerms = 5;

std::string f_of(int n) { return "f(" + to_string(n) + ") = "; }

std::string preferences(const Priority& priority) {
  std::string text;
  for (const Move move : preferences_of(priority)) {
    const Move other{move.from, third_peg(move.from, move.to)};
    text += (text.empty() ? "  " : ", ") + name_of(move) + " before " + name_of(other);
  }
  return "Only disk 1 ever has a choice, so three preferences decide the game:\n" + text + "\n";
}

std::string fitting(const Priority& priority, const Recurrence& fit) {
  std::map<int, std::string> played;
  for (int n = 1; n <= kPlayedTerms; ++n) {
    played[n] = to_string(play(priority.order(), static_cast<unsigned>(n)));
  }
  const std::string a = to_string(fit.a);
  const std::string b = to_string(fit.b);

  std::string text = "Play it with 1 to " + to_string(kPlayedTerms) + " disks:\n";
  for (int n = 1; n <= kPlayedTerms; ++n) text += (n == 1 ? "  " : ", ") + f_of(n) + played[n];
  text += "\nFit f(n) = a*f(n-1) + b to the first three terms, and check it on the rest:\n";
  text += "  a = (" + played[3] + " - " + played[2] + ") / (" + played[2] + " - " + played[1] +
          ") = " + a + "\n";
  text += "  b = " + played[2] + " - " + a + "*" + played[1] + " = " + b + "\n";
  for (int n = 4; n <= kPlayedTerms; ++n) {
    text += "  " + f_of(n) + a + "*" + played[n - 1] + " + " + b + " = " + played[n] + "\n";
  }
  return text;
}

// With c = b / (a - 1), f(n) + c is multiplied by a at each step, so f(n) = (f(1) + c)*a^(n-1) - c.
// The division is exact for each recurrence that the game has.
std::string closed_form(const Recurrence& fit, const std::string& n, const std::string& n_less_1) {
  const Count c = fit.b / (fit.a - 1);
  const Count factor = fit.first + c;
  std::string text = to_string(fit.a) + "^" + (factor == fit.a ? n : n_less_1);
  if (factor != fit.a && factor != 1) text = to_string(factor) + "*" + text;
  return c == 0 ? text : text + " - " + to_string(c);
}

}  // namespace

std::string working(const shoi2008::Case& game) {
  const Recurrence& fit = game.recurrence;
  const std::string n = to_string(game.disks);
  const Peg end = plan_game(game.priority, game.disks).legs.front().move.to;

  std::string text = "SHOI2008, n = " + n + ", order " + name_of(game.priority) + "\n";
  text += preferences(game.priority) + fitting(game.priority, fit);
  text += "Closed form: f(n) = " + closed_form(fit, "n", "(n-1)") + "\n";
  text += std::string("The tower ends on peg ") + name_of(end) + ".\n";
  return text + "Answer: " + f_of(game.disks) + closed_form(fit, n, to_string(game.disks - 1)) +
         " = " + to_string(extrapolate(fit, game.disks)) + "\n";
}

}  // namespace hanoi
