#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// The stones in piles `l` to `r`.
long long sum(const vector<int>& piles, int l, int r) {
    long long sum = 0;
    for (int i = l; i <= r; i++) {
        sum += piles[i];
    }
    return sum;
}

// The stones that the mover collects from piles `l` to `r`.
long long score(const vector<int>& piles, int l, int r) {
    if (l == r) {
        return piles[l];
    }
    long long total = sum(piles, l, r);
    // The pile taken, plus what the opponent does not get.
    long long take_left = piles[l] + total - score(piles, l + 1, r);
    long long take_right = piles[r] + total - score(piles, l, r - 1);
    return max(take_left, take_right);
}

long long margin(const vector<int>& piles) {
    long long alice = score(piles, 0, piles.size() - 1);
    long long bob = sum(piles, 0, piles.size() - 1) - alice;
    return alice - bob;
}

int main() {
    cout << "expected 7, got " << margin({7}) << '\n';
    cout << "expected 1, got " << margin({1, 2}) << '\n';
}
