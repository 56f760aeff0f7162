#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

// Alice's score minus Bob's in Stone Game VIII under perfect play.
long long margin(const vector<int>& piles) {
    int n = piles.size();
    if (n < 2) {
        return 0;
    }
    long long prefix = accumulate(piles.begin(), piles.end(), 0LL);
    long long best = prefix;
    for (int i = n - 2; i >= 1; i--) {
        prefix -= piles[i + 1];
        // `prefix` is now P[i], and `best` is still g(i + 1).
        long long end_here = prefix - best;
        best = max(best, end_here);
    }
    return best;
}

class Solution {
public:
    int stoneGameVIII(vector<int>& stones) {
        return margin(stones);
    }
};
