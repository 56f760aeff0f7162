#include <algorithm>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>
using namespace std;

using Row = vector<long long>;
using Scores = pair<long long, long long>;

// Both scores: the mover's stones and the opponent's.
Scores both(const Row& p, int l, int r) {
    if (l == r) {
        return {p[l], 0};
    }
    Scores rest = both(p, l + 1, r);
    Scores take_left = {p[l] + rest.second, rest.first};
    rest = both(p, l, r - 1);
    Scores take_right = {p[r] + rest.second, rest.first};
    return take_left.first >= take_right.first ? take_left : take_right;
}

// Whose turn: Alice's stones, whoever is to move.
long long alice(const Row& p, int l, int r, bool her_turn) {
    if (l == r) {
        return her_turn ? p[l] : 0;
    }
    long long left = alice(p, l + 1, r, !her_turn);
    long long right = alice(p, l, r - 1, !her_turn);
    return her_turn ? max(p[l] + left, p[r] + right) : min(left, right);
}

// Two moves at a time: the mover's stones.
long long two_moves(const Row& p, int l, int r) {
    // Of one pile or two, the mover gets only the larger.
    if (r - l < 2) {
        return max(p[l], p[r]);
    }
    long long middle = two_moves(p, l + 1, r - 1);
    long long take_left = p[l] + min(middle, two_moves(p, l + 2, r));
    long long take_right = p[r] + min(middle, two_moves(p, l, r - 2));
    return max(take_left, take_right);
}

// Total minus: the mover's stones.
long long total_minus(const Row& p, int l, int r) {
    if (l == r) {
        return p[l];
    }
    long long total = accumulate(p.begin() + l, p.begin() + r + 1, 0LL);
    return total - min(total_minus(p, l + 1, r), total_minus(p, l, r - 1));
}

void compare(const Row& p) {
    int r = int(p.size()) - 1;
    Scores scores = both(p, 0, r);
    cout << "both scores: " << scores.first << " and " << scores.second << '\n';
    cout << "  whose turn:  " << alice(p, 0, r, true) << '\n';
    cout << "  two moves:   " << two_moves(p, 0, r) << '\n';
    cout << "  total minus: " << total_minus(p, 0, r) << '\n';
}

int main() {
    compare({3, 7, 2, 3});
    compare({4, -6, -1, 9, 5});
}
