//! C++, as people write it.

use crate::support::judge;

const II: &str = "
class Solution {
    int dp[101][201];
    int stoneGame(vector<int>& sums, int l, int m) {
        if (l + 2 * m >= sums.size()) return sums[l];
        if (dp[l][m]) return dp[l][m];
        int least = INT_MAX;
        for (int k = 1; k <= 2 * m; k++)
            least = min(least, stoneGame(sums, l + k, max(m, k)));
        return dp[l][m] = sums[l] - least;
    }
public:
    int stoneGameII(vector<int>& piles) {
        partial_sum(piles.rbegin(), piles.rend(), piles.rbegin());
        cout << piles.size();
        return stoneGame(piles, 0, 1);
    }
};
int main() { return 1; }";

const TABLE: &str = "#include <bits/stdc++.h>
#define int long long
using namespace std;
int margin(vector<int> p) {
    int n = p.size(), f[n + 1][n + 1];
    for (int l = n; l >= 0; l--) {
        f[l][l] = 0;
        for (int r = l + 1; r <= n; r++)
            f[l][r] = max(p[l] - f[l + 1][r], p[r - 1] - f[l][r - 1]);
    }
    return f[0][n];
}
";

const MAIN: &str = r#"signed main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n;
    cin >> n;
    vector<int> p(n);
    for (int& pile : p) cin >> pile;
    cout << margin(p);
}"#;

#[test]
fn a_submission_is_judged() {
    judge("a.cpp", II).is(0, &["Stone Game II:", "up to 100 piles"]);
}

#[test]
fn a_plain_function_is_judged() {
    judge("a.CC", TABLE).is(0, &["`margin` in C++", "right beyond the limits"]);
    let crash = "int size; long margin(const int* p, int) { size++; abort(); }";
    judge("a.cpp", crash).is(1, &["Crashed on [1].", "SIGABRT"]);
}

#[test]
fn a_whole_program_has_a_large_stack() {
    let program = format!("{TABLE}{MAIN}").replace("margin", "lead");
    judge("a.cpp", &program).is(0, &["a whole program", "larger stack"]);
    judge("a.cpp", &program.replace("#define int long long", ""))
        .is(1, &["32-bit overflow"]);
}

#[test]
fn errors_are_in_the_readers_terms() {
    let main = "int main() {\n scanf(q); }";
    judge("mine.cpp", main).is(2, &["mine.cpp:2:"]);
    judge("a.cpp", "bool stoneGame(string s) { return true; }")
        .is(2, &["cannot be called", "a list of whole numbers"]);
    let method =
        "class Solution {\n bool stoneGame(vector<int>& p) { return 1; }";
    judge("a.cpp", &format!("{method} }};")).is(2, &["private"]);
    judge("mine.cpp", method).is(2, &["mine.cpp:2:"]).never_says("driver");
    judge("a.cpp", &format!("#include <atcoder/all>\n{main}"))
        .is(2, &["needs `atcoder/all`"]);
}

#[test]
fn a_lambda_may_call_itself_as_on_leetcode() {
    let text = "bool predictTheWinner(vector<int>& p) {
        auto f = [&](this auto&& self, int l, int r) -> int {
            return l > r ? 0 : max(p[l] - self(l + 1, r), p[r] - self(l, r - 1));
        };
        return f(0, p.size() - 1) >= 0;
    }";
    judge("a.cpp", text)
        .is(0, &["LeetCode 486", "Right on all"])
        .never_says("stack");
}

#[test]
fn a_feature_that_gcc_lacks_is_not_the_readers_fault() {
    let text = "int margin(vector<int>& p) {
        int f[p.size()][p.size()];
        return [&] { return f[0][0] = 0; }();
    }";
    judge("a.cpp", text).is(2, &["this compiler lacks"]).never_says("Mend");
}

#[test]
fn a_read_past_the_end_is_a_crash() {
    let text = "bool predictTheWinner(vector<int>& p) {
        volatile int past = p[p.size()];
        return true;
    }";
    judge("mine.cpp", text)
        .is(1, &["Crashed on [1]", "heap-buffer-overflow at mine.cpp:2"]);
}

#[test]
fn a_member_array_and_an_inner_index_are_checked() {
    let class = |cell| {
        format!(
            "class Solution {{ int row[20], grid[20][20]; public:
            int margin(vector<int>& p) {{ int n = p.size() + 19; return {cell}; }} }};"
        )
    };
    for cell in ["*(row + n + 400)", "grid[0][n]"] {
        judge("mine.cpp", &class(cell))
            .is(1, &["Crashed on [1]", "mine.cpp:2"]);
    }
}

#[test]
fn a_variable_with_no_value_is_named() {
    let text = "bool stoneGame(vector<int>& p) {
        int lead;
        for (int pile : p) lead = pile - lead;
        return lead > 7;
    }";
    judge("a.cpp", text).is(1, &["warns that `lead`, of line 2"]);
}

#[test]
fn a_method_that_reads_input_is_told_so() {
    let text = "int margin(vector<int>& p) { int x = 0; while (!x) cin >> x; return x; }";
    judge("a.cpp", text).is(1, &["It reads input"]);
}

#[test]
fn a_number_returned_as_a_boolean_is_watched() {
    let text = "#define mod 1000000007
        class Solution { public: bool stoneGame(vector<int>& p) {
            return *max_element(p.begin(), p.end()) % mod;
        } };";
    judge("a.cpp", text).is(0, &["Lucky", "Your number"]);
}
