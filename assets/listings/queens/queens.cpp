// N-queens in three forms. Prints each solution as the place of the queen in every row.
//
// Usage: g++ -std=c++17 queens.cpp && ./a.out sets|array|first N [R C]...   (each R C is a given queen)
//
// The notes after two at signs are for the visualizer. To try a bug, swap a line that is noted
// as faulty for the line above it that has the bug's name after a minus.

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

// A pointer, so that a board can be shared by mistake as it can in Java and Python.
using Board = std::shared_ptr<int[]>;

const int LARGEST = 64;
int n;
Board queens(new int[LARGEST]);
bool given[LARGEST], cols[LARGEST], diffs[2 * LARGEST], sums[2 * LARGEST];
std::vector<Board> found;

Board copy(const Board& board) {
    Board other(new int[n]);
    for (int i = 0; i < n; i++) other[i] = board[i];
    return other;
}

namespace sets {
// @@ begin sets
void solve(int row) {
    if (row == n) found.push_back(copy(queens));  // @@ record -shared-solution
    // if (row == n) found.push_back(queens);  @@ record +shared-solution faulty
    else if (given[row]) solve(row + 1);  // @@ +given
    else for (int col = 0; col < n; col++) {  // @@ -short-loop
    // else for (int col = 0; col < n - 1; col++) {  @@ +short-loop faulty
        int d = row - col + n, s = row + col;
        if (!(cols[col] || diffs[d] || sums[s])) {  // @@ prune -one-diagonal
        // if (!(cols[col] || diffs[d])) {  @@ prune +one-diagonal faulty
            queens[row] = col;  // @@ choose
            cols[col] = diffs[d] = sums[s] = true;  // @@ choose
            solve(row + 1);  // @@ explore
            queens[row] = -1;  // @@ unchoose
            cols[col] = diffs[d] = sums[s] = false;  // @@ unchoose -skip-undo -partial-undo -extra-undo
            // // nothing is unmarked  @@ unchoose +skip-undo faulty
            // cols[col] = diffs[d] = false;  @@ unchoose +partial-undo faulty
        }
        // cols[col] = diffs[d] = sums[s] = false;  @@ unchoose +extra-undo faulty
    }
}
// @@ end
}

namespace array {
Board& cols = queens;
bool safe(int row, int col);

// @@ begin array
void solve(int row) {
    if (row == n) found.push_back(copy(cols));  // @@ record
    else if (given[row]) solve(row + 1);  // @@ +given
    else for (int col = 0; col < n; col++)  // @@ -short-loop
    // else for (int col = 0; col < n - 1; col++)  @@ +short-loop faulty
        if (safe(row, col)) {  // @@ prune
            cols[row] = col;  // @@ choose
            solve(row + 1);  // @@ explore
        }  // no undo: it is overwritten  // @@ unchoose
}

bool safe(int row, int col) {
    for (int i = 0; i < n; i++) {
        if (i >= row && !given[i]) continue;
        int gap = col - cols[i];
        if (gap == 0 || abs(gap) == abs(row - i))  // @@ -one-diagonal
        // if (gap == 0 || gap == row - i)  @@ +one-diagonal faulty
            return false;
    }
    return true;
}
// @@ end
}

namespace first {
// @@ begin first
bool solve(int row) {
    if (row == n) return true;  // @@ record
    if (given[row]) return solve(row + 1);  // @@ +given
    for (int col = 0; col < n; col++) {  // @@ -short-loop
    // for (int col = 0; col < n - 1; col++) {  @@ +short-loop faulty
        int d = row - col + n, s = row + col;
        if (!(cols[col] || diffs[d] || sums[s])) {  // @@ prune -one-diagonal
        // if (!(cols[col] || diffs[d])) {  @@ prune +one-diagonal faulty
            queens[row] = col;  // @@ choose
            cols[col] = diffs[d] = sums[s] = true;  // @@ choose
            if (solve(row + 1)) return true;  // @@ explore
            cols[col] = diffs[d] = sums[s] = false;  // @@ unchoose -skip-undo -partial-undo -extra-undo
            // // nothing is unmarked  @@ unchoose +skip-undo faulty
            // cols[col] = diffs[d] = false;  @@ unchoose +partial-undo faulty
        }
        // cols[col] = diffs[d] = sums[s] = false;  @@ unchoose +extra-undo faulty
    }
    return false;
}
// @@ end
}

int main(int argc, char** argv) {
    n = argc > 2 ? std::atoi(argv[2]) : 0;
    if (n < 1 || n > LARGEST) {
        std::fprintf(stderr, "usage: %s sets|array|first N [R C]...\n", argv[0]);
        return 2;
    }
    for (int i = 0; i < n; i++) queens[i] = -1;
    for (int i = 3; i + 1 < argc; i += 2) {
        int row = std::atoi(argv[i]), col = std::atoi(argv[i + 1]);
        queens[row] = col;
        given[row] = cols[col] = diffs[row - col + n] = sums[row + col] = true;
    }

    std::string form = argv[1];
    if (form == "sets") sets::solve(0);
    else if (form == "array") array::solve(0);
    else if (first::solve(0)) found.push_back(queens);
    for (const Board& answer : found)
        for (int i = 0; i < n; i++) std::printf("%d%c", answer[i], i + 1 < n ? ' ' : '\n');
}
