#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

// Adds `pile` to a stack that has no peak, and fuses until it has none again.
void push(vector<long long>& stack, int pile) {
    long long y = pile;
    while (stack.size() >= 2) {
        long long x = stack[stack.size() - 2], m = stack.back();
        if (m < max(x, y)) {
            break;
        }
        stack.pop_back();
        stack.pop_back();
        y += x - m;
    }
    stack.push_back(y);
}

// Alice's stones minus Bob's under perfect play.
long long margin(const vector<int>& piles) {
    vector<long long> stack;
    for (int pile : piles) {
        push(stack, pile);
    }

    // What is left is a valley, where the larger end is always a best move.
    int l = 0, r = int(stack.size()) - 1;
    long long margin = 0, sign = 1;
    while (l <= r) {
        margin += sign * max(stack[l], stack[r]);
        sign = -sign;
        if (stack[l] >= stack[r]) {
            l++;
        } else {
            r--;
        }
    }
    return margin;
}

int main() {
    cout << "margin " << margin({6, 2, 5, 7, 8, 3, 4}) << '\n';
    cout << "margin " << margin({3, 7, 2, 3}) << '\n';
    vector<int> million(1'000'000);
    iota(million.begin(), million.end(), 1);
    cout << "margin " << margin(million) << '\n';
}
