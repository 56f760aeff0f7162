#include <algorithm>
#include <climits>
#include <iostream>
#include <unordered_map>
#include <vector>
using namespace std;

using Cache = unordered_map<int, long long>;

// The least cost of merging piles `l` to `r` into one.
long long c(const vector<int>& piles, int l, int r, Cache& cache) {
    if (l == r) {
        return 0;
    }
    int key = l * piles.size() + r;
    if (cache.count(key)) {
        return cache[key];
    }
    long long best = LLONG_MAX;
    for (int k = l; k < r; k++) {
        best = min(best, c(piles, l, k, cache) + c(piles, k + 1, r, cache));
    }
    long long sum = 0;
    for (int i = l; i <= r; i++) {
        sum += piles[i];
    }
    cache[key] = sum + best;
    return sum + best;
}

// The least total cost of merging the row into one pile.
long long cost(const vector<int>& piles) {
    Cache cache;
    return piles.empty() ? 0 : c(piles, 0, piles.size() - 1, cache);
}

int main() {
    cout << "cost " << cost({3, 7, 2, 3}) << '\n';
    cout << "cost " << cost({3, 5, 2, 6}) << '\n';
}
