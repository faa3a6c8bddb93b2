// says: It has a decorator
const stoneGame = () => true; class Other { go(@named row: number[]) {} }
