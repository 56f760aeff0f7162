#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

long long margin(const vector<int>& piles) {
    int n = piles.size();
    long long sums[] = {0, 0};
    for (int i = 0; i < n; i++) {
        sums[i % 2] += piles[i];
    }
    return abs(sums[0] - sums[1]);
}

int main() {
    cout << "expected 3, got " << margin({2, 1, 2, 4}) << '\n';
    cout << "expected 5, got " << margin({3, 7, 2, 3}) << '\n';
}
