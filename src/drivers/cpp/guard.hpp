
// The guard: lets the program go on in a child process, stops that when it is
// late, and passes on its reports with the start of what it printed.

#include <csignal>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace stone_judge::guard {

const size_t PRINTED_IN_A_CALL = 1200, PRINTED_IN_ALL = 4000, REPORT = 4000, IN_ALL = 21000;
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

// How many bytes have been sent.
inline size_t sent;

// Sends the start of `text` as a field of about `most` bytes, and gives its size.
inline size_t send(const char *name, const std::string &text, size_t most) {
  if (text.empty()) return 0;
  std::string field = name;
  for (unsigned char letter : text) {
    if (field.size() >= most) break;
    char code[4];
    std::snprintf(code, sizeof code, "%%%02X", letter);
    bool is_plain = letter > ' ' && letter <= '~' && !std::strchr("%&+\"\\", letter);
    field += is_plain ? std::string(1, letter) : letter == ' ' ? "+" : code;
  }
  std::fputs(field.c_str(), stdout);
  std::fflush(stdout);
  sent += field.size();
  return field.size();
}

// Passes on the child's reports, and gives the last one, or nothing if all went well.
inline std::string relay(std::FILE *output, long for_a_call, long in_all) {
  auto start = std::chrono::steady_clock::now();
  std::string printed, error;
  size_t quoted = 0;
  long left = in_all;
  stop_child_in(std::min(for_a_call, left));
  for (char line[1024]; std::fgets(line, sizeof line, output);) {
    if (std::strncmp(line, "@judge ", 7) == 0) {
      if (sent > IN_ALL) {
        kill(child, SIGKILL);
        return "full";
      }
      if (quoted < PRINTED_IN_ALL) quoted += send("&p=", printed, PRINTED_IN_A_CALL);
      printed.clear();
      send("&r=", std::string(line + 7, std::strcspn(line + 7, "\n")), REPORT);
      auto passed = std::chrono::steady_clock::now() - start;
      left = in_all - passed / std::chrono::milliseconds(1);
      stop_child_in(std::min(for_a_call, left));
    } else if (!error.empty() || starts_an_error(line)) {
      if (error.size() < REPORT) error += line;
      // The sanitizer needs time to find the line, and that is not the call's.
      stop_child_in(5000);
    } else if (line[0] != '\n') {
      cut_banners(line);
      if (printed.size() < PRINTED_IN_A_CALL) printed += line;
    }
  }
  int status;
  waitpid(child, &status, 0);
  send("&p=", printed, PRINTED_IN_A_CALL);
  if (!error.empty()) return "error\n" + error;
  if (is_late) return left < for_a_call ? "late total" : "late call";
  if (WIFSIGNALED(status)) return "ended signal " + std::to_string(WTERMSIG(status));
  if (WEXITSTATUS(status) != 0) return "ended status " + std::to_string(WEXITSTATUS(status));
  return "";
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
    send("&r=", "ended before it could start", REPORT);
    std::exit(1);
  }
  if (child > 0) {
    close(ends[1]);
    send("&r=", relay(fdopen(ends[0], "r"), for_a_call, in_all), REPORT);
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
