#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

long long margin(const vector<int>& piles) {
    int n = piles.size();
    // lead[l][r] is Alice's stones minus Bob's, out of piles `l` to `r`.
    vector lead(n, vector<long long>(n));
    for (int l = n - 1; l >= 0; l--) {
        for (int r = l; r < n; r++) {
            long long after_left = l < r ? lead[l + 1][r] : 0;
            long long after_right = l < r ? lead[l][r - 1] : 0;
            bool alices_turn = (r - l + 1) % 2 == 0;
            if (alices_turn) {
                lead[l][r] = max(after_left + piles[l], after_right + piles[r]);
            } else {
                lead[l][r] = min(after_left - piles[l], after_right - piles[r]);
            }
        }
    }
    return lead[0][n - 1];
}

int main() {
    cout << "expected 5, got " << margin({3, 7, 2, 3}) << '\n';
    cout << "expected -1, got " << margin({1, 3, 1}) << '\n';
}
