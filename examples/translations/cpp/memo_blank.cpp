#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<vector<long long>> cache;
int calls;

long long f(int pile, int marker, int l, int r) {
    calls++;
    if (l == r) {
        return pile;
    }
    // WRONG if a margin can equal the marker.
    if (cache[l][r] == marker) {
        long long take_left = pile - f(pile, marker, l + 1, r);
        long long take_right = pile - f(pile, marker, l, r - 1);
        cache[l][r] = max(take_left, take_right);
    }
    return cache[l][r];
}

void count(int pile, int marker) {
    cache.assign(20, vector<long long>(20, marker));
    calls = 0;
    long long margin = f(pile, marker, 0, 19);
    cout << "piles of " << pile << ", marker " << marker << ": ";
    cout << "margin " << margin << ", " << calls << " calls\n";
}

int main() {
    count(0, 99);
    count(0, 0);
    count(-1, 99);
    count(-1, -1);
}
