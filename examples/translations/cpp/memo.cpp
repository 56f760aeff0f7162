#include <algorithm>
#include <iostream>
#include <optional>
#include <vector>
using namespace std;

using Cache = vector<vector<optional<long long>>>;

// The mover's margin when piles `l` to `r` remain.
long long f(const vector<int>& piles, int l, int r, Cache& cache) {
    if (l == r) {
        return piles[l];
    }
    if (cache[l][r].has_value()) {
        return *cache[l][r];
    }
    long long take_left = piles[l] - f(piles, l + 1, r, cache);
    long long take_right = piles[r] - f(piles, l, r - 1, cache);
    long long best = max(take_left, take_right);
    cache[l][r] = best;
    return best;
}

// Alice's stones minus Bob's under perfect play.
long long margin(const vector<int>& piles) {
    int n = piles.size();
    Cache cache(n, vector<optional<long long>>(n));
    return n == 0 ? 0 : f(piles, 0, n - 1, cache);
}

int main() {
    cout << "margin " << margin({5, 3, 4, 5}) << '\n';
    cout << "margin " << margin({3, 7, 2, 3}) << '\n';
    cout << "margin " << margin({1, 3, 1}) << '\n';
}
