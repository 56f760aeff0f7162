// Makes a bad index into a vector stop the program.
#define _GLIBCXX_ASSERTIONS 1
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <chrono>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <thread>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

// What printf and puts print goes the same way as cout.
int printf_to_cout(const char* format, ...);
namespace std {
using ::printf_to_cout;
}
#define printf(...) printf_to_cout(__VA_ARGS__)
#define puts(text) printf_to_cout("%s\n", text)

// The reader's code goes here.

// Checks the code above on the cases below, and prints a verdict.

#undef int
#undef max
#undef min
#ifdef __SANITIZE_ADDRESS__
#include <execinfo.h>
#include <sanitizer/common_interface_defs.h>
#endif

class Solution;

int printf_to_cout(const char* format, ...) {
  char text[1024];
  va_list values;
  va_start(values, format);
  int count = vsnprintf(text, sizeof text, format, values);
  va_end(values);
  cout << text;
  return count;
}

namespace harness {

// A column is believed once it has matched this many answers.
const size_t SURE = 30;
// The most characters that are quoted.
const size_t KEPT = 1000;

using Blanks = map<string, string>;

// One way to answer the cases: a right one, or a known mistake.
struct Column {
  size_t reading;
  string meaning, key;
};

// An input, what to say if it fails, and each column's answer.
struct Case {
  string arguments, shown, seconds, reached, slow, deep, hint, lesson;
  vector<string> answers;
};

vector<string> split(const string& text, char separator) {
  vector<string> pieces(1);
  for (char letter : text) {
    if (letter == separator) pieces.emplace_back();
    else pieces.back() += letter;
  }
  return pieces;
}

string clip(const string& text, size_t most) {
  return text.size() <= most ? text : text.substr(0, most) + "...";
}

string quote(const string& text) {
  string kept = clip(text, KEPT), quoted;
  kept.erase(kept.find_last_not_of('\n') + 1);
  for (const string& line : split(kept, '\n')) quoted += "\n    " + line;
  return quoted.substr(1);
}

bool is_number(const string& answer) {
  return answer.find_first_not_of("-0123456789") == string::npos;
}

// The answers so far, and the verdict that they lead to.
struct Trial {
  string book;
  map<string, string> texts;
  vector<Column> columns;
  vector<Case> cases;
  vector<size_t> streaks;
  vector<string> answers, prints;

  void read(const vector<const char*>& data) {
    book = data[0];
    for (size_t at = 1; at < data.size(); at++) {
      vector<string> row = split(data[at], '|');
      if (row[0] == "say") {
        texts[row[1]] = row[2];
      } else if (row[0] == "column") {
        columns.push_back({stoul(row[1]), row[2], row[3]});
      } else {
        cases.push_back({row[1], row[2], row[3], row[4], row[5], row[6], row[7],
                         row[8], split(row[9], ' ')});
      }
    }
    streaks.resize(columns.size());
  }

  // Whether there is a next case, with a column that may match it.
  bool goes_on() {
    size_t done = answers.size();
    if (done == cases.size()) return false;
    auto end = streaks.begin() + cases[done].answers.size();
    return std::find(streaks.begin(), end, done) != end;
  }

  void record(const string& answer, const string& printed) {
    size_t done = answers.size();
    for (size_t column = 0; column < cases[done].answers.size(); column++) {
      string expected = cases[done].answers[column];
      if (expected == "=") expected = answers.back();
      bool matches = expected == "?" || expected == answer;
      if (streaks[column] == done && matches) streaks[column]++;
    }
    answers.push_back(answer);
    prints.push_back(printed);
  }

  string fill(const string& text, Blanks blanks = {}) {
    blanks["book"] = book;
    vector<string> pieces = split(text, '$');
    string filled;
    for (size_t at = 0; at < pieces.size(); at++) {
      filled += at % 2 ? blanks.at(pieces[at]) : pieces[at];
    }
    return filled;
  }

  string say(const string& key, const Case& test, const string& printed,
             Blanks blanks) {
    blanks["input"] = test.shown.empty() ? test.arguments : test.shown;
    blanks["seconds"] = test.seconds;
    blanks["reached"] = test.reached;
    blanks["text"] = quote(printed);
    blanks["printed"] = printed.empty() ? "" : fill(texts["printed"], blanks);
    return fill(texts[key], blanks);
  }

  // The right column that the answers are to be held to.
  size_t reading_of(size_t best) {
    if (streaks[best] >= std::min(SURE, answers.size())) {
      return columns[best].reading;
    }
    for (size_t column = 0; column < columns.size(); column++) {
      bool is_alike = is_number(cases[0].answers[column]) == is_number(answers[0]);
      if (!columns[column].meaning.empty() && is_alike) return column;
    }
    return 0;
  }

  // The verdict, if the next case ends as the text `stop` describes.
  string verdict(const string& stop = "", const string& printed = "",
                 const string& error = "") {
    size_t done = answers.size();
    size_t best = max_element(streaks.begin(), streaks.end()) - streaks.begin();
    size_t reading = reading_of(best);
    size_t failed = streaks[reading];
    if (failed == cases.size()) return fill(texts[columns[reading].key]);
    const Case& test = cases[failed];
    if (failed == done) return say(stop, test, printed, {{"error", quote(error)}});
    string yours = answers[failed];
    string hint = yours == "nothing" ? "nothing" : test.hint;
    if (streaks[best] == done && done >= SURE) hint = columns[best].key;
    return say("wrong", test, prints[failed],
               {{"yours", clip(yours, 60)},
                {"right", test.answers[reading]},
                {"meaning", columns[reading].meaning},
                {"hint", fill(texts[hint])},
                {"lesson", fill(test.lesson)}});
  }
} trial;

// Keeps the start of what is printed.
struct Printed : streambuf {
  string text;

  int overflow(int letter) override {
    if (text.size() <= KEPT) text += char(letter);
    return 0;
  }
} printed;

// A case's arguments. A number may follow a list.
struct Input {
  vector<int> list;
  int number = 0;
  string word;

  explicit Input(const string& text) {
    istringstream stream(text);
    char mark = text[0];
    if (mark == '[') stream >> mark;
    while ((mark == '[' || mark == ',') && stream >> number >> mark) {
      list.push_back(number);
    }
    if (mark == ']') stream >> mark;
    if (mark == '"') stream >> std::quoted(word);
    else stream >> number;
  }
};

// An answer, as the cases would spell it.
template <class Answer>
string spell(const Answer& answer) {
  ostringstream text;
  text << boolalpha << setprecision(18);
  if constexpr (is_convertible_v<Answer, string>) text << std::quoted(answer);
  else text << answer;
  return text.str();
}

// The method of this name, and the function. Either may not exist.
#define CANDIDATES(name)                                                   \
  [](auto* type, auto&... input) -> decltype(type->name(input...)) {       \
    return make_unique<remove_pointer_t<decltype(type)>>()->name(input...); \
  },                                                                       \
  [](auto*, auto&... input) -> decltype(name(input...)) {                  \
    return name(input...);                                                 \
  }

// The answer of the first candidate that can take these arguments.
template <class... Arguments, class Candidate, class... Others>
optional<string> first(tuple<Arguments...> arguments, Candidate candidate,
                       [[maybe_unused]] Others... others) {
  if constexpr (is_invocable_v<Candidate, Solution*, Arguments...>) {
    auto all = tuple_cat(tuple<Solution*>(), arguments);
    if constexpr (is_void_v<decltype(std::apply(candidate, all))>) {
      std::apply(candidate, all);
      return "nothing";
    } else {
      return spell(std::apply(candidate, all));
    }
  } else if constexpr (sizeof...(others) > 0) {
    return first(arguments, others...);
  } else {
    return nullopt;
  }
}

[[noreturn]] void finish(const string& verdict) {
  fprintf(stdout, "\n%s\n", verdict.c_str());
  fflush(stdout);
  _Exit(0);
}

// Says where the code crashed. Only AddressSanitizer can find the line.
string locate(const string& error) {
#ifdef __SANITIZE_ADDRESS__
  void* frames[64];
  for (int at = 0, count = backtrace(frames, 64); at < count; at++) {
    char place[1024];
    __sanitizer_symbolize_pc(frames[at], "%l %s", place, sizeof place);
    if (strstr(place, "solution.cpp")) {
      return "Line " + to_string(atoi(place)) + ": " + error;
    }
  }
  return error;
#else
  return error + "\nTo see the line, compile with -g -fsanitize=address.";
#endif
}

[[noreturn]] void crash(const string& error) {
  finish(trial.verdict("crash", printed.text, locate(error)));
}

void on_signal(int number) {
  if (number == SIGABRT) crash("A bad index, or a failed assertion.");
  if (number == SIGFPE) crash("A division by zero.");
  crash("A bad index or pointer, or a missing return.");
}

// An exception that nothing catches ends here, with its frames still in place.
void on_exception() {
  try {
    if (current_exception()) throw;
  } catch (const exception& error) {
    crash(error.what());
  } catch (...) {
    crash("An exception was thrown.");
  }
  abort();
}

// Turns each kind of crash into a verdict.
void catch_crashes() {
  set_terminate(on_exception);
  for (int number : {SIGABRT, SIGFPE, SIGILL, SIGSEGV}) signal(number, on_signal);
#ifdef __SANITIZE_ADDRESS__
  __sanitizer_set_death_callback([] { on_signal(SIGSEGV); });
#endif
#ifndef _WIN32
  // The handler for a full stack needs a stack of its own.
  static char spare[1 << 20];
  static char* top = static_cast<char*>(__builtin_frame_address(0));
  stack_t stack{};
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_flags = SA_ONSTACK | SA_SIGINFO;
  action.sa_sigaction = [](int number, siginfo_t* info, void*) {
    auto depth = uintptr_t(top) - uintptr_t(info->si_addr);
    if (depth > 1 << 30) on_signal(number);
    finish(trial.verdict(trial.cases[trial.answers.size()].deep, printed.text));
  };
  for (int number : {SIGBUS, SIGSEGV, SIGTRAP}) sigaction(number, &action, nullptr);
#endif
}

// Ends the program with `verdict`, unless it is called again in time.
void watch(int seconds, const string& verdict) {
  static mutex guard;
  static string last_verdict;
  static chrono::steady_clock::time_point deadline;
  lock_guard lock(guard);
  last_verdict = verdict;
  deadline = chrono::steady_clock::now() + chrono::seconds(seconds);
  static thread timer([] {
    while (true) {
      this_thread::sleep_for(100ms);
      lock_guard lock(guard);
      if (chrono::steady_clock::now() > deadline) finish(last_verdict);
    }
  });
}

// Prints the verdict on `solve`.
void check(optional<string> (*solve)(Input&), const vector<const char*>& data) {
  trial.read(data);
  catch_crashes();
  while (trial.goes_on()) {
    const Case& test = trial.cases[trial.answers.size()];
    Input input(test.arguments);
    printed.text.clear();
    for (ostream* stream : {&cout, &cerr, &clog}) stream->rdbuf(&printed);
    watch(stoi(test.seconds), trial.verdict(test.slow));
    optional<string> answer = solve(input);
    if (!answer) finish(trial.verdict("missing"));
    trial.record(*answer, printed.text);
  }
  finish(trial.verdict());
}

}  // namespace harness
