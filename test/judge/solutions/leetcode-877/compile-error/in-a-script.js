// says: in-a-script.js:3
var octal = 010;
const stoneGame = (piles) => true);
