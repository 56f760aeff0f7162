#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// `f[l][r]` is the mover's margin when piles `l` to `r` remain.
vector<vector<long long>> fill(const vector<int>& piles) {
    int n = piles.size();
    vector f(n, vector<long long>(n));
    for (int l = n - 1; l >= 0; l--) {
        f[l][l] = piles[l];
        for (int r = l + 1; r < n; r++) {
            long long take_left = piles[l] - f[l + 1][r];
            long long take_right = piles[r] - f[l][r - 1];
            f[l][r] = max(take_left, take_right);
        }
    }
    return f;
}

// Alice's stones minus Bob's under perfect play.
long long margin(const vector<int>& piles) {
    return piles.empty() ? 0 : fill(piles)[0][piles.size() - 1];
}

int main() {
    cout << "margin " << margin({3, 7, 2, 3}) << '\n';
}
