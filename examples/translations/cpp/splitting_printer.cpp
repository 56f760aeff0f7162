#include <algorithm>
#include <string>
#include <vector>
using namespace std;

// The fewest strokes that print the word.
int strokes(const string& word) {
    int n = word.size();
    // f[l][r] is the fewest strokes that print letters `l` to `r`.
    vector f(n + 1, vector<int>(n));
    for (int l = n - 1; l >= 0; l--) {
        for (int r = l; r < n; r++) {
            int best = 1 + f[l + 1][r];
            for (int k = l + 1; k <= r; k++) {
                if (word[k] == word[l]) {
                    // The stroke that prints `k` prints `l` too.
                    best = min(best, f[l + 1][k - 1] + f[k][r]);
                }
            }
            f[l][r] = best;
        }
    }
    return n == 0 ? 0 : f[0][n - 1];
}

class Solution {
public:
    int strangePrinter(string s) {
        return strokes(s);
    }
};
