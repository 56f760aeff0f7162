#include <algorithm>
#include <climits>
#include <string>
#include <vector>
using namespace std;

// Alice's stones minus Bob's in Stone Game III under perfect play.
long long margin(const vector<int>& piles) {
    int n = piles.size();
    // f[l] is the margin of the player to move when the row starts at `l`.
    vector<long long> f(n + 1);
    for (int l = n - 1; l >= 0; l--) {
        long long taken = 0, best = LLONG_MIN;
        for (int k = 1; k <= min(n - l, 3); k++) {
            taken += piles[l + k - 1];
            best = max(best, taken - f[l + k]);
        }
        f[l] = best;
    }
    return f[0];
}

class Solution {
public:
    string stoneGameIII(vector<int>& stoneValue) {
        long long lead = margin(stoneValue);
        if (lead == 0) {
            return "Tie";
        }
        return lead > 0 ? "Alice" : "Bob";
    }
};
