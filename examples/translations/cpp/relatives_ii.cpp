#include <algorithm>
#include <climits>
#include <numeric>
#include <vector>
using namespace std;

// Alice's stones minus Bob's in Stone Game II under perfect play.
long long margin(const vector<int>& piles) {
    int n = piles.size();
    // f[l][m] is the mover's margin when the row starts at `l` and up to
    // 2m piles may be taken.
    vector f(n + 1, vector<long long>(n + 2));
    for (int l = n - 1; l >= 0; l--) {
        for (int m = 1; m <= max(l, 1); m++) {
            long long taken = 0, best = LLONG_MIN;
            for (int k = 1; k <= min(n - l, 2 * m); k++) {
                taken += piles[l + k - 1];
                best = max(best, taken - f[l + k][max(m, k)]);
            }
            f[l][m] = best;
        }
    }
    return f[0][1];
}

class Solution {
public:
    int stoneGameII(vector<int>& piles) {
        long long total = accumulate(piles.begin(), piles.end(), 0LL);
        return (total + margin(piles)) / 2;
    }
};
