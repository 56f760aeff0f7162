#include <iostream>
#include <string>
#include <vector>
using namespace std;

// The stones in the even class, minus those in the odd class.
long long even_minus_odd(const vector<int>& piles) {
    int n = piles.size();
    long long sums[] = {0, 0};
    for (int index = 0; index < n; index++) {
        sums[index % 2] += piles[index];
    }
    return sums[0] - sums[1];
}

// Alice's move when piles `l` to `r` remain: the end in the richer class.
int choose(long long even_minus_odd, int l, int r) {
    int richer = even_minus_odd > 0 ? 0 : 1;
    return l % 2 == richer ? l : r;
}

// Plays the strategy against a Bob who always takes the same end.
void play(const vector<int>& piles, const string& bobs_end) {
    long long plan = even_minus_odd(piles);
    int l = 0, r = int(piles.size()) - 1;
    int scores[] = {0, 0};
    int player = 0;
    while (l <= r) {
        int bobs_move = bobs_end == "left" ? l : r;
        int index = player == 0 ? choose(plan, l, r) : bobs_move;
        scores[player] += piles[index];
        player = 1 - player;
        if (index == l) {
            l++;
        } else {
            r--;
        }
    }
    cout << "Bob keeps " << bobs_end << ": ";
    cout << "Alice " << scores[0] << ", Bob " << scores[1] << '\n';
}

int main() {
    play({4, 8, 3, 1, 9, 6}, "left");
    play({4, 8, 3, 1, 9, 6}, "right");
}
