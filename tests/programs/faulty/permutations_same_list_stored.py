def permute(nums: list[int], left: int, res: list[list[int]]) -> None:
    if left == len(nums):
        res += [nums]
    for right in range(left, len(nums)):
        nums[left], nums[right] = nums[right], nums[left]
        permute(nums, left + 1, res)
        nums[left], nums[right] = nums[right], nums[left]


output = []
permute([4, 5, 6], 0, output)
print(output)
