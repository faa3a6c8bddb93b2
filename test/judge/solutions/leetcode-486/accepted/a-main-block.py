class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        gap = nums[:]
        for width in range(1, len(nums)):
            gap = [max(nums[i] - gap[i + 1], nums[i + width] - gap[i]) for i in range(len(gap) - 1)]
        print("gap", gap)
        return gap[0] >= 0

if __name__ == "__main__":
    raise Exception()
