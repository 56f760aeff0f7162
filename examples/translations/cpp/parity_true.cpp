#include <vector>
using namespace std;

class Solution {
public:
    bool stoneGame(vector<int>&) {
        return true;
    }
};
