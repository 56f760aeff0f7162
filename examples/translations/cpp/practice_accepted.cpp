#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool stoneGame(vector<int>& piles) {
        int n = piles.size();
        vector<int> dp = piles;
        for (int l = n - 1; l >= 0; l--) {
            for (int r = l + 1; r < n; r++) {
                dp[r] = max(piles[l] + dp[r], piles[r] + dp[r - 1]);
            }
        }
        return dp[n - 1] > 0;
    }
};
