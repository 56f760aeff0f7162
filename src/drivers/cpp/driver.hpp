// The judge's driver for C++: calls the reader's function on each input. It is
// compiled before the reader's file, where their macros cannot reach it.

#include <bits/stdc++.h>

// As on LeetCode, memory that is never freed is no fault.
extern "C" const char *__asan_default_options() {
  return "detect_leaks=0:detect_stack_use_after_return=0:print_legend=0";
}

namespace stone_judge {

// A new object for each call. It may hold a table too large for the stack, so
// each is made in the same place, where the memory is already to hand.
template <class Class> auto fresh() {
  alignas(Class) static unsigned char place[sizeof(Class)];
  auto destroy = [](Class *object) { object->~Class(); };
  return std::unique_ptr<Class, decltype(destroy)>(new (place) Class(), destroy);
}

// For each slot, how often it was filled during this call, and with what last.
inline std::map<int, std::pair<long, double>> seen;

// Records one side of a comparison, and gives it back as it is.
template <class Value> Value &&saw(int slot, Value &&value) {
  using Plain = std::decay_t<Value>;
  if constexpr (std::is_arithmetic_v<Plain> && !std::is_same_v<Plain, bool>) {
    seen[slot] = {seen[slot].first + 1, static_cast<double>(value)};
  }
  return std::forward<Value>(value);
}

// The type of each kind of argument, given the type of a list's items.
template <class Item> using ListArgument = std::vector<Item>;
template <class Item> using NumberArgument = int;
template <class Item> using WordArgument = std::string;

// The numbers or the word in the next argument on a line.
inline std::istringstream next_argument(std::istream &line) {
  std::string text;
  std::getline(line, text, '\t');
  auto is_punctuation = [](char c) { return std::strchr("[],\"", c); };
  std::replace_if(text.begin(), text.end(), is_punctuation, ' ');
  return std::istringstream(text);
}

template <class Value> void read(std::istream &line, Value &value) {
  next_argument(line) >> value;
}

template <class Item> void read(std::istream &line, std::vector<Item> &list) {
  auto items = next_argument(line);
  std::copy(std::istream_iterator<Item>(items), {}, std::back_inserter(list));
  // With no spare room, the sanitizer sees a read that is one past the end.
  list.shrink_to_fit();
}

template <template <class> class... Arguments> struct Caller {
  // Calls `function` with the first type of item that it accepts.
  template <class Item, class... Others, class Function>
  static auto call(Function function, std::istream &line) {
    if constexpr (std::is_invocable_v<Function, Arguments<Item> &...>) {
      std::tuple<Arguments<Item>...> arguments;
      std::apply([&](auto &...each) { (read(line, each), ...); }, arguments);
      return std::apply(function, arguments);
    } else if constexpr (std::is_invocable_v<Function, Item *, int>) {
      std::vector<Item> list;
      read(line, list);
      return function(list.data(), static_cast<int>(list.size()));
    } else {
      return call<Others...>(function, line);
    }
  }
};

inline void report(const std::string &text) {
  std::fprintf(stderr, "\n@stone-judge %s\n", text.c_str());
}

template <template <class> class... Arguments, class Function>
int serve(Function function) {
  if (std::getenv("STONE_JUDGE_SHOWS_OUTPUT")) {
    // What is still in a buffer would be lost in a crash.
    std::cout << std::unitbuf;
    std::fflush(stdout);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
  }
  std::cout << "\n@stone-judge ready" << std::endl;
  report("ready");
  for (std::string text; std::getline(std::cin, text); seen.clear()) {
    std::istringstream line(text);
    auto answer =
        Caller<Arguments...>::template call<int, long long, long>(function, line);
    std::ostringstream words;
    words << std::boolalpha << std::setprecision(18);
    for (auto &[slot, value] : seen) {
      words << slot << ':' << value.first << ':' << value.second << ' ';
    }
    if constexpr (std::is_convertible_v<decltype(answer), std::string>) {
      words << "=\"" << answer << '"';
    } else {
      words << '=' << answer;
    }
    report(words.str());
  }
  return 0;
}

} // namespace stone_judge

#define STONE_JUDGE_MAIN(callee, ...)                                          \
  signed main() {                                                              \
    return stone_judge::serve<__VA_ARGS__>(                                    \
        [](auto &&...arguments) -> decltype(callee(arguments...)) {            \
          return callee(arguments...);                                         \
        });                                                                    \
  }

#ifndef STONE_JUDGE_NO_USING
using namespace std;
#endif
