
// Follows the script at the end of this file, and stops at the first step that
// fails. The reader's code may have damaged the heap by then, so the words for a
// crash and for a wait are made before each step, and printed without the heap.

#include <atomic>
#include <csignal>
#include <pthread.h>
#include <sstream>
#include <thread>
#include <unistd.h>

#ifdef __SANITIZE_ADDRESS__
// The sanitizer finds a missing `return`, and a `main` that is set aside needs none.
#pragma GCC diagnostic ignored "-Wreturn-type"
#endif

extern "C" const char *__ubsan_default_options() {
  return "halt_on_error=1:abort_on_error=1";
}

namespace stone_judge {

using Fields = std::vector<std::string>;
using Clock = std::chrono::steady_clock;

inline Fields script;
inline const Candidate *found;

// How the present step would end.
inline char crashed[4096], slow[4096];
inline std::atomic<int> status{1};
inline std::atomic<Clock::time_point> deadline{Clock::time_point::max()};

[[noreturn]] inline void end(const char *words) {
  for (const char *text : {"\n", words, "\n"}) {
    if (write(1, text, std::strlen(text)) < 0) break;
  }
  std::_Exit(status);
}

inline Fields split(const std::string &line) {
  Fields fields;
  std::istringstream rest(line);
  for (std::string field; std::getline(rest, field, '|');) fields.push_back(field);
  return fields;
}

inline std::string filled(std::string words, const Fields &step, const std::string &given) {
  auto fill = [&](const std::string &blank, const std::string &text) {
    size_t at = words.find(blank);
    if (at != std::string::npos) words.replace(at, blank.size(), text);
  };
  fill("{right}", step[1]);
  fill("{input}", step.back());
  fill("{given}", given);
  return words;
}

inline void crash(int) { end(crashed); }

inline void catch_crashes() {
  std::atexit([] { end(crashed); });
  for (int signal : {SIGABRT, SIGFPE, SIGILL}) std::signal(signal, crash);
#if defined(_WIN32)
  std::signal(SIGSEGV, crash);
#elif !defined(__SANITIZE_ADDRESS__)
  // When the stack is full, the handler needs another.
  static char spare[1 << 18];
  stack_t stack = {};
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_handler = crash;
  action.sa_flags = SA_ONSTACK;
  for (int signal : {SIGSEGV, SIGBUS, SIGTRAP}) sigaction(signal, &action, nullptr);
#endif
}

inline void *follow_script(void *) {
  catch_crashes();
  Fields group;
  for (const std::string &line : script) {
    Fields step = split(line);
    if (step[0] == "group") {
      group = step;
      continue;
    }
    if (step[0] == "end") {
      status = 0;
      end(step[1].c_str());
    }
    status = std::stoi(group[2]);
    std::snprintf(crashed, sizeof crashed, "%s", filled(group[4], step, "").c_str());
    std::snprintf(slow, sizeof slow, "%s", filled(group[5], step, "").c_str());
    deadline = Clock::now() + std::chrono::seconds(std::stoi(group[1]));
    std::string given = found ? found->name : "";
    if (step[0] == "case") given = found->function(step[2].data());
    if (given != step[1]) end(filled(group[3], step, given).c_str());
  }
  return nullptr;
}

[[noreturn]] inline void check(std::initializer_list<Candidate> candidates,
                               std::initializer_list<const char *> lines) {
  found = find(candidates);
  script.assign(lines.begin(), lines.end());
  // What is still in a buffer would be lost in a crash.
  std::cout << std::unitbuf << std::flush;
  std::setvbuf(stdout, nullptr, _IONBF, 0);

  // A deep recursion needs more stack than the main thread has.
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 256 << 20);
  pthread_t worker;
  if (pthread_create(&worker, &attributes, follow_script, nullptr) != 0) {
    pthread_create(&worker, nullptr, follow_script, nullptr);
  }
  while (Clock::now() < deadline.load()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  end(slow);
}

} // namespace stone_judge

#ifdef __SANITIZE_ADDRESS__
extern "C" const char *__asan_get_report_description();

// The sanitizer calls this before its report, whose time is not the step's.
extern "C" void __asan_on_error() {
  stone_judge::deadline = stone_judge::Clock::now() + std::chrono::seconds(20);
  // The report of a full stack would be a thousand lines long.
  if (std::strcmp(__asan_get_report_description(), "stack-overflow") == 0) {
    std::fputs("The stack ran out.\n", stderr);
    stone_judge::end(stone_judge::crashed);
  }
}
#endif

// The sanitizer calls this with the line that sums up its report.
extern "C" void __sanitizer_report_error_summary(const char *summary) {
  std::fprintf(stderr, "%s\n", summary);
  stone_judge::end(stone_judge::crashed);
}
