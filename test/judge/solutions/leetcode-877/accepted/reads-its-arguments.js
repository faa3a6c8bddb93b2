const stoneGame = () => process.argv.length === 2;
console.log(stoneGame(JSON.parse(process.argv[2])));
