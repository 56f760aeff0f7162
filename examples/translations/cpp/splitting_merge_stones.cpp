#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

// The least cost of merging the row into one pile, `k` at a time, or -1.
long long cost(const vector<int>& piles, int k) {
    int n = piles.size();
    if (n == 0) {
        return 0;
    }
    // c[l][r] is the least cost of merging piles `l` to `r` until fewer
    // than `k` are left.
    vector c(n, vector<long long>(n));
    for (int l = n - 1; l >= 0; l--) {
        long long sum = piles[l];
        for (int r = l + 1; r < n; r++) {
            sum += piles[r];
            long long best = LLONG_MAX;
            for (int j = l; j < r; j += k - 1) {
                best = min(best, c[l][j] + c[j + 1][r]);
            }
            bool becomes_one = (r - l) % (k - 1) == 0;
            c[l][r] = becomes_one ? best + sum : best;
        }
    }
    return (n - 1) % (k - 1) == 0 ? c[0][n - 1] : -1;
}

class Solution {
public:
    int mergeStones(vector<int>& stones, int k) {
        return cost(stones, k);
    }
};
