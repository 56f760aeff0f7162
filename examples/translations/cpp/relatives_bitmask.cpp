#include <algorithm>
#include <climits>
#include <iostream>
#include <optional>
#include <vector>
using namespace std;

using Cache = vector<optional<long long>>;

// The mover's margin once the piles in the set `gone` have gone.
long long f(const vector<int>& piles, int gone, Cache& cache) {
    int n = piles.size();
    int every_pile = (1 << n) - 1;
    if (gone == every_pile) {
        return 0;
    }
    if (cache[gone].has_value()) {
        return *cache[gone];
    }
    long long best = LLONG_MIN;
    for (int i = 0; i < n; i++) {
        if ((gone & (1 << i)) == 0) {
            int after = gone | (1 << i);
            if (i > 0) {
                after |= 1 << (i - 1);
            }
            if (i + 1 < n) {
                after |= 1 << (i + 1);
            }
            best = max(best, piles[i] - f(piles, after, cache));
        }
    }
    cache[gone] = best;
    return best;
}

// Alice's margin, when a move throws away the pile's neighbours.
long long margin(const vector<int>& piles) {
    Cache cache(1 << piles.size());
    return f(piles, 0, cache);
}

int main() {
    cout << "margin " << margin({3, 7, 2, 3}) << '\n';
}
