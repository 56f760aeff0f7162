#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>
using namespace std;

// Alice's stones minus Bob's on a ring, under perfect play.
long long ring(const vector<int>& piles) {
    int n = piles.size();
    vector<int> twice = piles;
    twice.insert(twice.end(), piles.begin(), piles.end());
    // The usual table, for the row written out twice.
    vector f(2 * n, vector<long long>(2 * n));
    for (int l = 2 * n - 1; l >= 0; l--) {
        f[l][l] = twice[l];
        for (int r = l + 1; r < 2 * n; r++) {
            long long take_left = twice[l] - f[l + 1][r];
            long long take_right = twice[r] - f[l][r - 1];
            f[l][r] = max(take_left, take_right);
        }
    }
    long long best = LLONG_MIN;
    for (int i = 0; i < n; i++) {
        best = max(best, piles[i] - f[i + 1][i + n - 1]);
    }
    return n == 0 ? 0 : best;
}

int main() {
    cout << "margin " << ring({4, 1, 3, 1, 3}) << '\n';
    vector<int> pizza = {0, 0, 1, 0, 1, 0, 0, 1, 0, 2, 0, 0, 2, 0, 2};
    cout << "margin " << ring(pizza) << '\n';
}
