#include <algorithm>
#include <string>
#include <vector>
using namespace std;

// The length of the longest palindrome that deleting letters can leave.
int length(const string& word) {
    int n = word.size();
    // f[l][r] is that length for letters `l` to `r`, and 0 if l > r.
    vector f(n, vector<int>(n));
    for (int l = n - 1; l >= 0; l--) {
        f[l][l] = 1;
        for (int r = l + 1; r < n; r++) {
            if (word[l] == word[r]) {
                f[l][r] = 2 + f[l + 1][r - 1];
            } else {
                f[l][r] = max(f[l + 1][r], f[l][r - 1]);
            }
        }
    }
    return n == 0 ? 0 : f[0][n - 1];
}

class Solution {
public:
    int longestPalindromeSubseq(string s) {
        return length(s);
    }
};
