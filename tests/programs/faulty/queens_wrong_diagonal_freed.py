class Solution:
    def total_queens(self, n: int) -> int:
        cols, sums, diffs = set(), set(), set()
        layout = []
        count = 0

        def go(row: int) -> None:
            nonlocal count
            if row == n:
                count += 1
                print(layout)
                return
            for col in range(n):
                if col in cols or row + col in sums or row - col in diffs:
                    continue
                layout.append(col)
                cols.add(col)
                sums.add(row + col)
                diffs.add(row - col)
                go(row + 1)
                layout.pop()
                cols.discard(col)
                sums.discard(row + col)
                diffs.discard(col - row)

        go(0)
        return count


print(Solution().total_queens(5))
