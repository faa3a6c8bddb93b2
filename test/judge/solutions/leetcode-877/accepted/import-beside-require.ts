import assert from "assert";
import os = require("os");
const stoneGame = (piles: number[]) => Boolean(assert && os.EOL);
if (require.main === module) for (;;);
module.exports = { stoneGame };
