#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

long long margin(const vector<int>& piles) {
    int n = piles.size();
    // A copy of the piles already holds each f(l, l).
    vector<int> dp = piles;
    for (int l = n - 1; l >= 0; l--) {
        for (int r = l + 1; r < n; r++) {
            long long take_left = (long long) piles[l] - dp[r];
            long long take_right = (long long) piles[r] - dp[r - 1];
            dp[r] = max(take_left, take_right);
        }
    }
    return dp[n - 1];
}

int main() {
    int big = 1'000'000'000;
    vector<int> four = {big, 1, big, 1};
    vector<int> six = {big, 1, big, 1, big, 1};
    cout << "expected 1999999998, got " << margin(four) << '\n';
    cout << "expected 2999999997, got " << margin(six) << '\n';
}
