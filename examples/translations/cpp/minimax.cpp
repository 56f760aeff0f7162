#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// The mover's margin when piles `l` to `r` remain.
long long f(const vector<int>& piles, int l, int r) {
    if (l == r) {
        return piles[l];
    }
    long long take_left = piles[l] - f(piles, l + 1, r);
    long long take_right = piles[r] - f(piles, l, r - 1);
    return max(take_left, take_right);
}

// Alice's stones minus Bob's under perfect play.
long long margin(const vector<int>& piles) {
    return piles.empty() ? 0 : f(piles, 0, piles.size() - 1);
}

int main() {
    cout << "margin " << margin({5, 3, 4, 5}) << '\n';
    cout << "margin " << margin({3, 7, 2, 3}) << '\n';
    cout << "margin " << margin({1, 3, 1}) << '\n';
}
