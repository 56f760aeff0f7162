
// Tries the cases at the end of this file, and stops at the first that fails.

#include <atomic>
#include <csignal>
#include <pthread.h>
#include <sstream>
#include <thread>

namespace stone_judge {

const int SECONDS = 30;

inline Function checked;
inline std::stringstream cases;
inline std::string input;
inline std::atomic<int> done;

[[noreturn]] inline void fail(const char *how, const std::string &more = "") {
  std::cout << '\n' << how << " on " << input << more << std::endl;
  std::_Exit(1);
}

inline void catch_crashes() {
  auto crashed = [](int) { fail("Crashed"); };
  for (int signal : {SIGABRT, SIGFPE, SIGILL, SIGSEGV}) std::signal(signal, crashed);
#ifndef _WIN32
  // When the stack is full, the handler needs another.
  static char spare[1 << 18];
  stack_t stack = {};
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_handler = crashed;
  action.sa_flags = SA_ONSTACK;
  for (int signal : {SIGSEGV, SIGBUS, SIGTRAP}) sigaction(signal, &action, nullptr);
#endif
}

inline void *try_all(void *) {
  catch_crashes();
  // The forms of the answer that have been given wrongly, a bit for each.
  unsigned long missed = 0;
  for (std::string line; std::getline(cases, line); done++) {
    std::istringstream fields(line);
    std::getline(fields, input, '|');
    std::string answer = checked(input.data()), right, expected;
    bool is_right = false;
    for (unsigned long form = 1; std::getline(fields, right, '|'); form *= 2) {
      if (missed & form) continue;
      expected += (expected.empty() ? "" : " or ") + right;
      if (answer == right) is_right = true;
      else missed |= form;
    }
    if (!is_right) {
      fail("Wrong", "\nYour answer:  " + answer + "\nRight answer: " + expected);
    }
  }
  std::cout << "\nAll " << done << " answers were right." << std::endl;
  std::_Exit(0);
}

[[noreturn]] inline void check(std::initializer_list<Candidate> candidates,
                               std::initializer_list<const char *> pieces) {
  if (!find(candidates)) {
    std::cout << "There is no function to check. Keep the starter's signature.\n";
    std::exit(1);
  }
  checked = find(candidates)->function;
  for (const char *piece : pieces) cases << piece;

  // A deep recursion needs more stack than the main thread has.
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 256 << 20);
  pthread_t worker;
  if (pthread_create(&worker, &attributes, try_all, nullptr) != 0) try_all(nullptr);
  for (int before = -1; before != done;) {
    before = done;
    std::this_thread::sleep_for(std::chrono::seconds(SECONDS));
  }
  fail("Too slow");
}

} // namespace stone_judge
