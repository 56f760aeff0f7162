#include <algorithm>
#include <iostream>
#include <string>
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

// A perfect game: the piles' indices in the order taken, Alice's first.
vector<int> moves(const vector<int>& piles) {
    vector<vector<long long>> f = fill(piles);
    vector<int> moves;
    int l = 0, r = int(piles.size()) - 1;
    while (l <= r) {
        if (l == r || f[l][r] == piles[l] - f[l + 1][r]) {
            moves.push_back(l);
            l++;
        } else {
            moves.push_back(r);
            r--;
        }
    }
    return moves;
}

int main() {
    vector<int> piles = {3, 7, 2, 3};
    string player = "Alice";
    for (int index : moves(piles)) {
        cout << player << " takes pile " << index << ": ";
        cout << piles[index] << " stones\n";
        player = player == "Alice" ? "Bob" : "Alice";
    }
}
