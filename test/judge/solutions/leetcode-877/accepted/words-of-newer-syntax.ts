declare namespace Site { const name: string; }
const using = "@x", accessor = /@y/;
// namespace Old {
const stoneGame = (piles: number[]) => Boolean(using && accessor);
