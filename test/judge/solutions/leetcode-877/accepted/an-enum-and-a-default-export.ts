enum Side { Left }
export default function stoneGame(piles: number[]): boolean { return Side.Left === 0; }
