// The judge's driver for C++: calls the reader's function on each row. It is
// compiled before the reader's file, where their macros cannot reach it.

#include <bits/stdc++.h>

namespace stone_judge {

// A new object for each call, on the heap, since it may hold a large table.
template <class Class> std::unique_ptr<Class> fresh() {
  return std::make_unique<Class>();
}

template <class Pile> std::vector<Pile> parse(const std::string &line) {
  std::istringstream words(line);
  return {std::istream_iterator<Pile>(words), std::istream_iterator<Pile>()};
}

// Calls `function` with the first kind of argument that it accepts.
template <class Pile, class... Others, class Function>
auto call(Function function, const std::string &line) {
  auto piles = parse<Pile>(line);
  if constexpr (std::is_invocable_v<Function, std::vector<Pile> &>) {
    return function(piles);
  } else if constexpr (std::is_invocable_v<Function, Pile *, int>) {
    return function(piles.data(), static_cast<int>(piles.size()));
  } else if constexpr (sizeof...(Others) > 0) {
    return call<Others...>(function, line);
  } else {
    static_assert(sizeof(Pile) == 0,
                  "the function must take one argument: vector<int>& piles");
    return 0;
  }
}

template <class Function> int serve(Function function) {
  std::fputs("\n@stone-judge ready\n", stderr);
  for (std::string line; std::getline(std::cin, line);) {
    std::ostringstream answer;
    answer << std::boolalpha << std::setprecision(18)
           << call<int, long long, long>(function, line);
    std::fprintf(stderr, "\n@stone-judge %s\n", answer.str().c_str());
  }
  return 0;
}

} // namespace stone_judge

#define STONE_JUDGE_MAIN(callee)                                               \
  signed main() {                                                              \
    return stone_judge::serve([](auto &&...piles) -> decltype(callee(          \
                                  piles...)) { return callee(piles...); });    \
  }

#ifndef STONE_JUDGE_NO_USING
using namespace std;
#endif
