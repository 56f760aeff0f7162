#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>
using namespace std;

// The least total cost of merging the row into one pile.
long long cost(const vector<int>& piles) {
    int n = piles.size();
    // c[l][r] is the least cost of merging piles `l` to `r` into one.
    vector c(n, vector<long long>(n));
    for (int l = n - 1; l >= 0; l--) {
        long long sum = piles[l];
        for (int r = l + 1; r < n; r++) {
            sum += piles[r];
            long long best = LLONG_MAX;
            for (int k = l; k < r; k++) {
                best = min(best, c[l][k] + c[k + 1][r]);
            }
            c[l][r] = sum + best;
        }
    }
    return n == 0 ? 0 : c[0][n - 1];
}

int main() {
    cout << "cost " << cost({3, 7, 2, 3}) << '\n';
    cout << "cost " << cost({3, 5, 2, 6}) << '\n';
}
