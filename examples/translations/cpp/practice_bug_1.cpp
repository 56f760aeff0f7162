#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// The stones that the mover collects from piles `l` to `r`.
long long score(const vector<int>& piles, int l, int r) {
    if (r - l < 2) {
        return max(piles[l], piles[r]);
    }
    long long middle = score(piles, l + 1, r - 1);
    long long after_left = max(middle, score(piles, l + 2, r));
    long long after_right = max(middle, score(piles, l, r - 2));
    return max(piles[l] + after_left, piles[r] + after_right);
}

long long margin(const vector<int>& piles) {
    long long total = 0;
    for (int pile : piles) {
        total += pile;
    }
    long long alice = score(piles, 0, piles.size() - 1);
    long long bob = total - alice;
    return alice - bob;
}

int main() {
    cout << "expected 1, got " << margin({1, 1, 2, 3}) << '\n';
    cout << "expected 1, got " << margin({2, 2, 2, 3}) << '\n';
}
