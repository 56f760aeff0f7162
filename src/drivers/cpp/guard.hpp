
// The guard: lets the program go on in a child process, stops that when it is
// late, and passes on its reports with the start of what it printed.

#include <csignal>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace stone_judge::guard {

const size_t PRINTED_IN_A_CALL = 1000, PRINTED_IN_ALL = 6000, ERROR_TEXT = 4000;
const rlim_t STACK = 64 << 20;

inline pid_t child;
inline volatile std::sig_atomic_t is_late;

inline void stop_child_in(long milliseconds) {
  std::signal(SIGALRM, [](int) {
    is_late = true;
    kill(child, SIGKILL);
  });
  milliseconds = std::max(milliseconds, 1L);
  itimerval timer = {{0, 0}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

inline bool starts_an_error(const char *line) {
  for (const char *sign : {"ERROR: AddressSanitizer", " runtime error: ",
                           "terminate called", ": Assertion "}) {
    if (std::strstr(line, sign)) return true;
  }
  return false;
}

// The sanitizer prints these ahead of its error. They are not the reader's.
inline void cut_banners(char *line) {
  static const std::string rule(65, '=');
  for (const char *banner : {"AddressSanitizer:DEADLYSIGNAL", rule.c_str()}) {
    if (char *found = std::strstr(line, banner)) *found = '\0';
  }
}

// Prints `text` as whole lines, empties it, and gives the length that it had.
inline size_t flush(std::string &text) {
  if (!text.empty() && text.back() != '\n') text += '\n';
  std::fputs(text.c_str(), stdout);
  return std::exchange(text, "").size();
}

inline void relay(std::FILE *output, long for_a_call, long in_all) {
  auto start = std::chrono::steady_clock::now();
  std::string printed, error;
  size_t quoted = 0;
  long left = in_all;
  stop_child_in(std::min(for_a_call, left));
  for (char line[1024]; std::fgets(line, sizeof line, output);) {
    if (std::strncmp(line, "@judge ", 7) == 0) {
      if (quoted < PRINTED_IN_ALL) quoted += flush(printed);
      printed.clear();
      std::printf("%s%s", line, std::strchr(line, '\n') ? "" : "\n");
      auto passed = std::chrono::steady_clock::now() - start;
      left = in_all - passed / std::chrono::milliseconds(1);
      stop_child_in(std::min(for_a_call, left));
    } else if (!error.empty() || starts_an_error(line)) {
      error.append(std::string(line), 0, ERROR_TEXT - error.size());
      // The sanitizer needs time to find the line, and that is not the call's.
      stop_child_in(5000);
    } else if (line[0] != '\n') {
      cut_banners(line);
      printed.append(std::string(line), 0, PRINTED_IN_A_CALL - printed.size());
    }
  }
  int status;
  waitpid(child, &status, 0);
  flush(printed);
  if (!error.empty()) {
    std::puts("@judge error");
    flush(error);
  } else if (is_late) {
    std::printf("@judge late %s\n", left < for_a_call ? "total" : "call");
  } else if (WIFSIGNALED(status)) {
    std::printf("@judge ended signal %d\n", WTERMSIG(status));
  } else if (WEXITSTATUS(status) != 0) {
    std::printf("@judge ended status %d\n", WEXITSTATUS(status));
  }
}

// This runs before the reader's global variables are made.
__attribute__((constructor(101))) static void start() {
  // One byte at a time, so that all the rest is left for the child.
  char limits[64] = {};
  for (char *c = limits; c < limits + 63 && ::read(0, c, 1) == 1 && *c != '\n';) c++;
  long for_a_call, in_all;
  int ends[2];
  if (std::sscanf(limits, "%ld %ld", &for_a_call, &in_all) != 2 ||
      pipe(ends) != 0 || (child = fork()) < 0) {
    std::puts("@judge ended before it could start");
    std::exit(1);
  }
  if (child > 0) {
    close(ends[1]);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    relay(fdopen(ends[0], "r"), for_a_call, in_all);
    std::_Exit(0);
  }
  dup2(ends[1], 1);
  dup2(ends[1], 2);
  static std::ios_base::Init makes_cout;
  std::cout << std::unitbuf;
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min(STACK, stack.rlim_max);
  setrlimit(RLIMIT_STACK, &stack);
}

} // namespace stone_judge::guard
