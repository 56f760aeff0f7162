#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// The most pairs of equal piles that arcs can join without crossing.
int pairs(const vector<int>& piles) {
    int n = piles.size();
    // m[l][r] is the most pairs among piles `l` to `r`. A cell with
    // l > r is an empty interval, and stays 0.
    vector m(n + 1, vector<int>(n));
    for (int l = n - 1; l >= 0; l--) {
        for (int r = l + 1; r < n; r++) {
            int best = m[l + 1][r];
            for (int k = l + 1; k <= r; k++) {
                if (piles[k] == piles[l]) {
                    int inside = m[l + 1][k - 1];
                    int rest = m[k + 1][r];
                    best = max(best, 1 + inside + rest);
                }
            }
            m[l][r] = best;
        }
    }
    return n == 0 ? 0 : m[0][n - 1];
}

int main() {
    cout << "pairs: " << pairs({3, 7, 3, 3, 7}) << '\n';
    cout << "pairs: " << pairs({3, 7, 3, 7}) << '\n';
}
