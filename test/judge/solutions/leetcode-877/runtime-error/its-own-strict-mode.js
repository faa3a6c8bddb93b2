// says: undeclared is not defined
/* A comment. */ 'use strict';
function stoneGame(piles) { undeclared = 1; return true; }
