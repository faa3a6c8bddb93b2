// says: It has a namespace
const stoneGame = () => Rules.wins; module Rules { export const wins = true; }
