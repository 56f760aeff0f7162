#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

// The most that Alice can score in Stone Game V.
long long score(const vector<int>& piles) {
    int n = piles.size();
    // f[l][r] is the most that she can score from piles `l` to `r`.
    vector f(n, vector<long long>(n));
    for (int l = n - 1; l >= 0; l--) {
        long long sum = piles[l];
        for (int r = l + 1; r < n; r++) {
            sum += piles[r];
            long long left = 0, best = LLONG_MIN;
            for (int k = l; k < r; k++) {
                left += piles[k];
                long long right = sum - left;
                if (left <= right) {
                    best = max(best, left + f[l][k]);
                }
                if (right <= left) {
                    best = max(best, right + f[k + 1][r]);
                }
            }
            f[l][r] = best;
        }
    }
    return n == 0 ? 0 : f[0][n - 1];
}

class Solution {
public:
    int stoneGameV(vector<int>& stoneValue) {
        return score(stoneValue);
    }
};
