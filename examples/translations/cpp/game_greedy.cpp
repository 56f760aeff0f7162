#include <iostream>
#include <string>
#include <vector>
using namespace std;

// The game in which both players take the larger end, or the left of two
// equal ends: the piles' indices in the order taken, Alice's first.
vector<int> moves(const vector<int>& piles) {
    vector<int> moves;
    int l = 0, r = int(piles.size()) - 1;
    while (l <= r) {
        if (piles[l] >= piles[r]) {
            moves.push_back(l);
            l++;
        } else {
            moves.push_back(r);
            r--;
        }
    }
    return moves;
}

int main() {
    vector<int> piles = {1, 1, 3, 2};
    string names[] = {"Alice", "Bob"};
    int scores[] = {0, 0};
    int player = 0;
    for (int index : moves(piles)) {
        cout << names[player] << " takes " << piles[index] << '\n';
        scores[player] += piles[index];
        player = 1 - player;
    }
    cout << "Alice " << scores[0] << ", Bob " << scores[1] << '\n';
}
