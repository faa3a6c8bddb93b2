bool stoneGame(int* piles, int pilesSize) {
  volatile int unused = piles[pilesSize]; // says: :2: heap-buffer-overflow
  return true;
}
