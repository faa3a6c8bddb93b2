// says: expected true, got false
var nums = JSON.parse(require("fs").readFileSync(0, "utf8"));
function stoneGame(nums) { return nums.length < 0; }
