#include <algorithm>
#include <climits>
#include <cstdlib>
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

// The least cost of merging, found by trying every merge at every step.
long long brute_force(const vector<int>& piles) {
    int n = piles.size();
    if (n <= 1) {
        return 0;
    }
    long long best = LLONG_MAX;
    for (int i = 0; i < n - 1; i++) {
        vector<int> next = piles;
        next[i] += next[i + 1];
        next.erase(next.begin() + i + 1);
        best = min(best, next[i] + brute_force(next));
    }
    return best;
}

// Tests this row, and every way to grow it to six piles of 1 to 4.
// Returns the number of rows tested.
int test_from(const vector<int>& piles) {
    if (cost(piles) != brute_force(piles)) {
        cerr << "They differ on";
        for (int pile : piles) {
            cerr << ' ' << pile;
        }
        cerr << '\n';
        exit(1);
    }
    int tested = 1;
    if (piles.size() < 6) {
        for (int pile = 1; pile <= 4; pile++) {
            vector<int> longer = piles;
            longer.push_back(pile);
            tested += test_from(longer);
        }
    }
    return tested;
}

int main() {
    int tested = test_from({});
    cout << "They agree on all " << tested << " rows.\n";
}
