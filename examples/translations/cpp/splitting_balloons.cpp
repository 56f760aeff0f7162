#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

// The most coins that bursting every balloon can earn.
long long coins(const vector<int>& balloons) {
    int n = balloons.size();
    // The balloons are p[1] to p[n], between two 1s that never burst.
    vector<long long> p(n + 2, 1);
    copy(balloons.begin(), balloons.end(), p.begin() + 1);
    // f[l][r] is the most that balloons `l` to `r` can earn, while
    // `l - 1` and `r + 1` are still there.
    vector f(n + 2, vector<long long>(n + 2));
    for (int l = n; l >= 1; l--) {
        for (int r = l; r <= n; r++) {
            long long best = LLONG_MIN;
            for (int k = l; k <= r; k++) {
                long long last_burst = p[l - 1] * p[k] * p[r + 1];
                best = max(best, f[l][k - 1] + f[k + 1][r] + last_burst);
            }
            f[l][r] = best;
        }
    }
    return f[1][n];
}

class Solution {
public:
    int maxCoins(vector<int>& nums) {
        return coins(nums);
    }
};
