#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

long long margin(const vector<int>& piles) {
    int n = piles.size();
    vector<long long> dp(n);
    for (int r = 0; r < n; r++) {
        dp[r] = piles[r];
        for (int l = r - 1; l >= 0; l--) {
            long long take_left = piles[l] - dp[l + 1];
            long long take_right = piles[r] - dp[l];
            dp[l] = max(take_left, take_right);
        }
    }
    return n == 0 ? 0 : dp[0];
}

int main() {
    cout << "margin " << margin({3, 7, 2, 3}) << '\n';
}
