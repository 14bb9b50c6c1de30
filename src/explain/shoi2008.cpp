// The working of a SHOI2008 case: play the small games, fit, and extrapolate.
#include <algorithm>
#include <map>

#include "explain/table.hpp"
#include "explain/working.hpp"
#include "solver/third_peg.hpp"
#include "solver/trips.hpp"

namespace hanoi {
namespace {

using std::to_string;

constexpr int kPlayedTerms = 5;

std::string f_of(int n) { return "f(" + to_string(n) + ") = "; }

std::string preferences(const Priority& priority) {
  std::string text;
  for (const Peg peg : kPegs) {
    const Move move = preferred_move(priority, peg);
    const Move other{move.from, third_peg(move.from, move.to)};
    text += (text.empty() ? "  " : ", ") + name_of(move) + " before " + name_of(other);
  }
  return "Only disk 1 ever has a choice, so three preferences decide the game:\n" + text + "\n";
}

std::string fitting(const Priority& priority, const Recurrence& fit) {
  std::map<int, std::string> played;
  for (int n = 1; n <= kPlayedTerms; ++n) {
    played[n] = to_string(play(priority.order(), n));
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

// The three roles that peg A can have in the proof in solver/shoi2008.hpp: in a pair, in a ring,
// and outside a pair. P stands for the peg that disk 1 goes to from A, and Q for the third peg.
constexpr const char* kShuttlesFromA =
    "The rule goes on: disk 1 shuttles between A and P, and so does every tower.\n"
    "So the smaller tower travels three times (to P, back to A, to P), and the\n"
    "largest disk moves twice in between: f(n) = 3*f(n-1) + 2.\n";
constexpr const char* kGoesRound =
    "The rule goes on: disk 1 goes round all three pegs (A, P, Q, A), and every\n"
    "tower goes round one way or the other. So the smaller tower travels twice,\n"
    "and the largest disk moves once in between: f(n) = 2*f(n-1) + 1.\n";
constexpr const char* kShuttlesElsewhere =
    "The rule goes on: disk 1 leaves A, then shuttles between P and Q, as does every\n"
    "tower. So the smaller tower travels twice: out of A in f(n-1) moves, and across\n"
    "in 2*f(n-1) - 1. The largest disk moves once in between: f(n) = 3*f(n-1).\n";

std::string why_it_goes_on(const Priority& priority) {
  const auto after = [&](Peg peg) { return preferred_move(priority, peg).to; };
  const Peg p = after(Peg::A);
  const Peg q = third_peg(Peg::A, p);
  std::string text = kShuttlesFromA;
  if (after(p) == q) text = after(q) == Peg::A ? kGoesRound : kShuttlesElsewhere;
  std::replace(text.begin(), text.end(), 'P', name_of(p));
  std::replace(text.begin(), text.end(), 'Q', name_of(q));
  return text;
}

// The dynamic programme that most solutions use, for a student to hold against their own.
std::string table_of_trips(const TripTable& trips) {
  std::string text =
      "Most solutions fill in a table instead. Put a tower on one peg, and play until\n"
      "it stands whole again. These are its steps, and the peg that it goes to:\n";
  text += table_row({"disks", "from A", "from B", "from C"});
  for (int disks = 1; disks <= kPlayedTerms; ++disks) {
    const auto from = [&](Peg peg) {
      const Trip& trip = trips.of(disks, peg);
      return to_string(trip.steps) + " to " + name_of(trip.end);
    };
    text += table_row({to_string(disks), from(Peg::A), from(Peg::B), from(Peg::C)});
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
  const TripTable trips(game.priority, std::max(game.disks, kPlayedTerms));
  const Peg end = trips.of(game.disks, Peg::A).end;

  std::string text = "SHOI2008, n = " + n + ", order " + name_of(game.priority) + "\n";
  text += preferences(game.priority) + fitting(game.priority, fit);
  text += why_it_goes_on(game.priority);
  text += "Closed form: f(n) = " + closed_form(fit, "n", "(n-1)") + "\n";
  text += std::string("The tower ends on peg ") + name_of(end) + ".\n";
  text += table_of_trips(trips);
  return text + "Answer: " + f_of(game.disks) + closed_form(fit, n, to_string(game.disks - 1)) +
         " = " + to_string(extrapolate(fit, game.disks)) + "\n";
}

}  // namespace hanoi
