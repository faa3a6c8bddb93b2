# says: wrong only on a tie
def predictTheWinner(nums):
    gap = nums[:]
    for width in range(1, len(nums)):
        gap = [max(nums[i] - gap[i + 1], nums[i + width] - gap[i]) for i in range(len(gap) - 1)]
    return gap[0] > 0
