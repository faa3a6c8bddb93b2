#![allow(dead_code)]
use crate::Solution;
impl Solution {
    fn predict_the_winner(nums: Vec<i32>) -> bool {
        let mut gap = nums.to_vec();
        for width in 1..nums.len() {
            gap = (0..gap.len() - 1).map(|i| i32::max(nums[i] - gap[i + 1], nums[i + width] - gap[i])).collect();
        }
        print!("gap {}", gap[0]);
        return gap[0] >= 0;
    }
}
#[test]
fn t() {}
// end
