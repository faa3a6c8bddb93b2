bool stoneGame(vector<int>& piles) {
    optional<span<int>> all = span(piles);
    return popcount(1u) == ranges::distance(*all | views::take(string_view("a").size()));
}
