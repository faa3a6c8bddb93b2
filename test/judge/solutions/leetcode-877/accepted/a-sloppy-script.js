// Not "use strict";
function stoneGame(piles) { undeclared = 010; with (piles) return length > 0; }
