#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>
using namespace std;

// Alice's stones minus Bob's on the rows `a` and `b`, under perfect play.
long long margin(const vector<int>& a, const vector<int>& b) {
    int a_length = a.size(), b_length = b.size();
    // t[i][j] is the mover's margin once `i` piles have gone from `a`, and
    // `j` from `b`.
    vector t(a_length + 1, vector<long long>(b_length + 1));
    for (int i = a_length; i >= 0; i--) {
        for (int j = b_length; j >= 0; j--) {
            bool is_the_end = i == a_length && j == b_length;
            long long best = is_the_end ? 0 : LLONG_MIN;
            if (i < a_length) {
                best = max(best, a[i] - t[i + 1][j]);
            }
            if (j < b_length) {
                best = max(best, b[j] - t[i][j + 1]);
            }
            t[i][j] = best;
        }
    }
    return t[0][0];
}

int main() {
    cout << "margin " << margin({5, 9}, {4, 2, 1}) << '\n';
}
