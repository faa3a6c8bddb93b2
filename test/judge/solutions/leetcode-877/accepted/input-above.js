const nums = JSON.parse(require("fs").readFileSync(0, "utf8"));
var shown = stoneGame(nums);
function stoneGame(nums) { return nums.length > 0; }
