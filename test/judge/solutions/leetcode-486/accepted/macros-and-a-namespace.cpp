#define int long long
namespace mine {
class Ends {

    bool predictTheWinner(vector<int>& nums) {
        deque<int> gap(nums.begin(), nums.end());
        for (int width = 1; gap.size() > 1; width++, gap.pop_back())
            for (size_t i = 0; i + 1 < gap.size(); i++) gap[i] = max(nums[i] - gap[i + 1], nums[i + width] - gap[i]);
        cout << "gap " << gap[0];
        return gap[0] >= 0;
    }
};
}
