package a.b;
public class PredictTheWinner {
class Inner {
    public boolean predictTheWinner(int[] nums) {
        int[] gap = Arrays.stream(nums).toArray();
        for (int width = 1; width < nums.length; width++)
            for (int i = 0; i < nums.length - width; i++) gap[i] = Math.max(nums[i] - gap[i + 1], nums[i + width] - gap[i]);
        System.out.print("gap " + gap[0]);
        return gap[0] >= 0;
    }
}

class Solution {
    public boolean predictTheWinner_DP(int[] nums) {
        int[] gap = Arrays.stream(nums).toArray();
        for (int width = 1; width < nums.length; width++)
            for (int i = 0; i < nums.length - width; i++) gap[i] = Math.max(nums[i] - gap[i + 1], nums[i + width] - gap[i]);

        return gap[0] < 0;
    }
}
}
