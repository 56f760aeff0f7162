#include <bits/stdc++.h>
#define int long long
int stoneGame[2];
int (*volatile down)(int) = [](int n) { return n == 0 ? 0 : 1 + down(n - 1); };

int margin(vector<int>& piles) {
    ios::sync_with_stdio(false);
    if (piles[0] == -1) for (int i = 0; i < 250; i++) printf("chatter\n");
    if (piles[0] == -2 || piles[0] == -3) cout << "before";
    if (piles[0] == -2) return *(volatile int*)(piles[0] + 2); // Crashes.
    for (volatile bool hangs = piles[0] == -3; hangs;) this_thread::sleep_for(1s);
    if (piles[0] == -4) return down(-1);
    if (piles[0] == -5) return down(100000);
    return accumulate(piles.begin(), piles.end(), 0);
}

signed main() { return 3; }
