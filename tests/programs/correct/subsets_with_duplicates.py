class Solution:
    def distinct_subsets(self, nums: list[int]) -> list[list[int]]:
        self.found = []
        self.grow(sorted(nums), [])
        return self.found

    def grow(self, rest: list[int], chosen: list[int]) -> None:
        self.found.append(chosen)
        for i, value in enumerate(rest):
            if i > 0 and value == rest[i - 1]:
                continue
            self.grow(rest[i + 1:], chosen + [value])


print(Solution().distinct_subsets([4, 1, 4, 2]))
