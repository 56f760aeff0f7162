// Checks that an online compiler, which is given no flags, would leave out.

// With no sanitizer, the library at least checks its indices.
#ifndef __SANITIZE_ADDRESS__
#define _GLIBCXX_ASSERTIONS 1
#endif

// A variable with no value gets a wrong one, and not a 0 that hides the mistake.
#if !defined(__clang__) && __GNUC__ >= 12
#pragma GCC optimize("trivial-auto-var-init=pattern")
#endif

