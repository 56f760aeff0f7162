#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// Alice's stones minus Bob's under perfect play.
long long margin(const vector<int>& piles) {
    int n = piles.size();
    vector<long long> dp(n);
    for (int l = n - 1; l >= 0; l--) {
        dp[l] = piles[l];
        for (int r = l + 1; r < n; r++) {
            // dp[r] is still f(l + 1, r); dp[r - 1] is already f(l, r - 1).
            long long take_left = piles[l] - dp[r];
            long long take_right = piles[r] - dp[r - 1];
            dp[r] = max(take_left, take_right);
        }
    }
    return dp.empty() ? 0 : dp.back();
}

int main() {
    cout << "margin " << margin({5, 3, 4, 5}) << '\n';
    cout << "margin " << margin({3, 7, 2, 3}) << '\n';
    cout << "margin " << margin({1, 3, 1}) << '\n';
}
