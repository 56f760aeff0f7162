#include <vector>
using namespace std;

// Whether Alice wins Stone Game IV on a heap of `n` stones.
bool alice_wins(int n) {
    // won[heap] says whether the mover wins with that many stones left.
    vector<bool> won(n + 1);
    for (int heap = 1; heap <= n; heap++) {
        for (int k = 1; k * k <= heap; k++) {
            if (!won[heap - k * k]) {
                won[heap] = true;
                break;
            }
        }
    }
    return won[n];
}

class Solution {
public:
    bool winnerSquareGame(int n) {
        return alice_wins(n);
    }
};
