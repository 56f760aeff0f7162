#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    int piles[] = {3, 7, 2, 3};
    long long dp[4] = {};
    // WRONG: l must decrease.
    for (int l = 0; l < 4; l++) {
        dp[l] = piles[l];
        for (int r = l + 1; r < 4; r++) {
            dp[r] = max(piles[l] - dp[r], piles[r] - dp[r - 1]);
        }
        cout << "after l = " << l << ": [";
        for (int r = 0; r < 4; r++) {
            cout << dp[r] << (r < 3 ? ", " : "]\n");
        }
    }
}
