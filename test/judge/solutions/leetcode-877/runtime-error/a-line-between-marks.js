// says: a-line-between-marks.js:4
require("an-editors-package");
// @lc code=start
const stoneGame = null.x;
// @lc code=end
