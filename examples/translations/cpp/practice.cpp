#include <algorithm>
#include <deque>
#include <iostream>
#include <vector>
using namespace std;

// PUT YOUR SOLUTION HERE: Alice's stones minus Bob's.
// This stand-in is wrong. It always takes the larger end.
long long margin(const vector<int>& piles) {
    if (piles.empty()) {
        return 0;
    }
    if (piles.front() >= piles.back()) {
        return piles.front() - margin(vector(piles.begin() + 1, piles.end()));
    }
    return piles.back() - margin(vector(piles.begin(), piles.end() - 1));
}

// Tries every game. That is slow, but hard to get wrong.
long long brute_force(const vector<int>& piles) {
    if (piles.empty()) {
        return 0;
    }
    vector<int> without_left(piles.begin() + 1, piles.end());
    vector<int> without_right(piles.begin(), piles.end() - 1);
    long long take_left = piles.front() - brute_force(without_left);
    long long take_right = piles.back() - brute_force(without_right);
    return max(take_left, take_right);
}

int main() {
    // Every row of up to eight piles of 1, 2 or 3, shortest first.
    deque<vector<int>> rows = {{1}, {2}, {3}};
    while (!rows.empty()) {
        vector<int> row = rows.front();
        rows.pop_front();
        long long yours = margin(row), right = brute_force(row);
        if (yours != right) {
            cout << "wrong on [" << row[0];
            for (size_t i = 1; i < row.size(); i++) {
                cout << ", " << row[i];
            }
            cout << "]: yours " << yours << ", right " << right << '\n';
            return 0;
        }
        if (row.size() < 8) {
            for (int pile = 1; pile <= 3; pile++) {
                vector<int> longer = row;
                longer.push_back(pile);
                rows.push_back(longer);
            }
        }
    }
    cout << "right on every row tried\n";
}
