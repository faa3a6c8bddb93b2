let calls = 0
function stoneGame(piles) {
  const size = piles.length
  calls++
  return size > 0
}
export { stoneGame, calls }
