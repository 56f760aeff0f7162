#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

// The least cost of cutting the polygon into triangles.
long long cost(const vector<int>& corners) {
    vector<long long> p(corners.begin(), corners.end());
    int n = p.size();
    // f[l][r] is the least cost of the polygon with corners `l` to `r`.
    // Two corners are only an edge, and cost nothing.
    vector f(n, vector<long long>(n));
    for (int l = n - 1; l >= 0; l--) {
        for (int r = l + 2; r < n; r++) {
            long long best = LLONG_MAX;
            for (int k = l + 1; k < r; k++) {
                long long triangle = p[l] * p[k] * p[r];
                best = min(best, f[l][k] + f[k][r] + triangle);
            }
            f[l][r] = best;
        }
    }
    return n == 0 ? 0 : f[0][n - 1];
}

class Solution {
public:
    int minScoreTriangulation(vector<int>& values) {
        return cost(values);
    }
};
