
// What LeetCode puts before a submission. A reader's own `main` is set aside.

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
#ifndef STONE_JUDGE_NO_USING
using namespace std;
#endif
#define main readers_main
