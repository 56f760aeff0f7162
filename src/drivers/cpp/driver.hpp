// The driver for C++: finds the reader's function, and calls it on each input.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

// As on LeetCode, memory that is never freed is no fault. New memory is filled,
// so that code which reads it too early does the same on every run. To note where each
// piece was allocated would cost a brute force more memory than a service allows.
extern "C" const char *__asan_default_options() {
  return "detect_leaks=0:detect_stack_use_after_return=0:print_legend=0:"
         "max_malloc_fill_size=1073741824:quarantine_size_mb=16:"
         "malloc_context_size=0";
}

namespace stone_judge {

// A new object for each call. It may hold a huge table, so each is made in the
// same place. That is on the heap, where the sanitizer knows its size. The
// arguments only put off the lookup of a method, which may not be there.
template <class Class, class... Arguments>
std::unique_ptr<Class, void (*)(Class *)> fresh(Arguments &...) {
  static void *place = std::calloc(1, sizeof(Class));
  return {new (place) Class(), [](Class *object) { object->~Class(); }};
}

// For each slot, how often it was filled during this call, and with what last.
struct Slot {
  long count;
  double last;
};
inline std::vector<Slot> seen;

// Records one side of a comparison, and gives it back as it is.
template <class Value> Value &&saw(unsigned slot, Value &&value) {
  using Plain = std::decay_t<Value>;
  if constexpr (std::is_arithmetic_v<Plain> && !std::is_same_v<Plain, bool>) {
    if (seen.size() <= slot) seen.resize(slot + 1);
    seen[slot] = {seen[slot].count + 1, static_cast<double>(value)};
  }
  return std::forward<Value>(value);
}

// Each of these reads one argument, and moves `text` to the tab after it.

inline void read(char *&text, int &number) {
  number = std::strtol(text, &text, 10);
}

inline void read(char *&text, std::string &word) {
  for (text++; *text != '"'; text++) word += *text;
  text++;
}

template <class Item> void read(char *&text, std::vector<Item> &list) {
  while (*text != ']') {
    std::vector<Item> pattern;
    do {
      pattern.push_back(std::strtol(text + 1, &text, 10));
    } while (*text == ';');
    long length = *text == '*' ? std::strtol(text + 1, &text, 10) : 1;
    for (long i = 0; i < length; i++) list.push_back(pattern[i % pattern.size()]);
  }
  text++;
  // With no spare room, the sanitizer sees a read that is one past the end.
  list.shrink_to_fit();
}

template <class Answer> std::string spell(const Answer &answer) {
  if constexpr (std::is_convertible_v<Answer, std::string>) {
    return '"' + std::string(answer).substr(0, 200) + '"';
  } else if constexpr (std::is_floating_point_v<Answer>) {
    char text[32];
    std::snprintf(text, sizeof text, "%.17g", static_cast<double>(answer));
    return text;
  } else if constexpr (std::is_integral_v<Answer> &&
                       !std::is_same_v<Answer, bool>) {
    return std::to_string(static_cast<long long>(answer));
  } else {
    return answer ? "true" : "false";
  }
}

// Whether `Callee` takes these arguments, and gives an answer that can be spelt.
template <class Callee, class... Arguments>
constexpr bool fits = std::is_invocable_r_v<long long, Callee, Arguments...> ||
                      std::is_invocable_r_v<std::string, Callee, Arguments...>;

// The type of each kind of argument, given the type of a list's items.
template <class Item> using ListArgument = std::vector<Item>;
template <class Item> using NumberArgument = int;
template <class Item> using WordArgument = std::string;

// Takes an input, and spells the answer.
using Function = std::function<std::string(char *)>;

template <template <class> class... Arguments> struct Adapter {
  // `callee`, given the first type of item that it accepts, or else nothing.
  template <class Item, class... Others, class Callee>
  static Function of(Callee callee) {
    if constexpr (fits<Callee, Arguments<Item> &...>) {
      return [callee](char *text) {
        std::tuple<Arguments<Item>...> arguments;
        auto read_all = [&](auto &...each) { ((read(text, each), text++), ...); };
        std::apply(read_all, arguments);
        return spell(std::apply(callee, arguments));
      };
    } else if constexpr (fits<Callee, Item *, int>) {
      return [callee](char *text) {
        std::vector<Item> list;
        read(text, list);
        return spell(callee(list.data(), static_cast<int>(list.size())));
      };
    } else if constexpr (sizeof...(Others) > 0) {
      return of<Others...>(callee);
    } else {
      return nullptr;
    }
  }
};

// A function that the reader may have written.
struct Candidate {
  const char *name;
  Function function;
};

#define STONE_JUDGE_CANDIDATE(name, callee, ...)                               \
  {name, stone_judge::Adapter<__VA_ARGS__>::of<stone_judge::Int,               \
                                               stone_judge::LongLong,          \
                                               stone_judge::Long>(             \
             [](auto &&...arguments) -> decltype(callee(arguments...)) {       \
               return callee(arguments...);                                    \
             })}

// That macro is expanded after the reader's, which often redefine `int`.
using Int = int;
using LongLong = long long;
using Long = long;

inline const Candidate *find(std::initializer_list<Candidate> candidates) {
  for (const Candidate &candidate : candidates) {
    if (candidate.function) return &candidate;
  }
  return nullptr;
}

// Reads without `cin`, which loses what it holds if the reader's function calls
// `sync_with_stdio`.
inline bool read_line(std::string &line) {
  line.clear();
  for (int c; (c = std::getchar()) != EOF && c != '\n';) line.push_back(c);
  return !line.empty();
}

// Reports the answer to each line of standard input.
inline int serve(std::initializer_list<Candidate> candidates) {
  using Clock = std::chrono::steady_clock;
  const Candidate *found = find(candidates);
  if (!found) {
    std::fputs("\n@judge absent\n", stderr);
    return 0;
  }
  if (std::getenv("STONE_JUDGE_SHOWS_OUTPUT")) {
    // What is still in a buffer would be lost in a crash.
    std::cout << std::unitbuf << "\n@judge ready\n";
    std::setvbuf(stdout, nullptr, _IONBF, 0);
  }
  std::fprintf(stderr, "\n@judge ready %s\n", found->name);
  for (std::string line; read_line(line); seen.clear()) {
    auto start = Clock::now();
    std::string answer = found->function(line.data());
    long time = (Clock::now() - start) / std::chrono::milliseconds(1);
    std::fprintf(stderr, "\n@judge %ld ", time);
    for (unsigned slot = 0; slot < seen.size(); slot++) {
      auto [count, last] = seen[slot];
      if (count > 0) std::fprintf(stderr, "%u:%ld:%.17g ", slot, count, last);
    }
    std::fprintf(stderr, "=%s\n", answer.c_str());
  }
  return 0;
}

} // namespace stone_judge
