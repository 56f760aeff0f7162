#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    int piles[] = {5, 3, 4, 5};
    long long f[4][4] = {};
    for (int r = 0; r < 4; r++) {
        f[r][r] = piles[r];
        for (int l = r - 1; l >= 0; l--) {
            f[l][r] = max(piles[l] - f[l + 1][r], piles[r] - f[l][r - 1]);
        }
    }
    for (int l = 0; l < 4; l++) {
        cout << "l = " << l << ", r from " << l << ": [";
        for (int r = l; r < 4; r++) {
            cout << f[l][r] << (r < 3 ? ", " : "]\n");
        }
    }
}
