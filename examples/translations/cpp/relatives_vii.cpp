#include <algorithm>
#include <vector>
using namespace std;

// Alice's score minus Bob's in Stone Game VII under perfect play.
long long margin(const vector<int>& piles) {
    int n = piles.size();
    // Removing the only pile scores nothing, so each f(l, l) is 0.
    vector<long long> dp(n);
    for (int l = n - 1; l >= 0; l--) {
        long long sum = piles[l];
        for (int r = l + 1; r < n; r++) {
            sum += piles[r];
            long long take_left = (sum - piles[l]) - dp[r];
            long long take_right = (sum - piles[r]) - dp[r - 1];
            dp[r] = max(take_left, take_right);
        }
    }
    return dp.empty() ? 0 : dp.back();
}

class Solution {
public:
    int stoneGameVII(vector<int>& stones) {
        return margin(stones);
    }
};
