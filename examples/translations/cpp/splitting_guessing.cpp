#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

// The least money that is sure to find a number from 1 to `n`.
long long cost(int n) {
    // f[l][r] is the money needed when the number is from `l` to `r`.
    // One candidate, or none, costs nothing.
    vector f(n + 2, vector<long long>(n + 2));
    for (int l = n; l >= 1; l--) {
        for (int r = l + 1; r <= n; r++) {
            long long best = LLONG_MAX;
            for (int k = l; k <= r; k++) {
                long long dearer_side = max(f[l][k - 1], f[k + 1][r]);
                best = min(best, k + dearer_side);
            }
            f[l][r] = best;
        }
    }
    return f[1][n];
}

class Solution {
public:
    int getMoneyAmount(int n) {
        return cost(n);
    }
};
