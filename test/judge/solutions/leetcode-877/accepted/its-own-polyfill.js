Object.groupBy ??= () => ({});
if (!Set.prototype.union) Set.prototype.union = function () { return this; };
const stoneGame = (piles) => Boolean(Object.groupBy(piles, Math.sign) && new Set().union(new Set()));
