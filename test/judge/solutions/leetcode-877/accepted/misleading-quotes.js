const glob = 'piles/*.json', tick = /`/;
const stoneGame = (piles) => true;
const rest = [/`/, 'x']; /* the end */
