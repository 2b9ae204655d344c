// Prints the story's figures, and writes the table of seeds that its fourth scene shows.
import { writeFileSync } from 'node:fs';
import { range } from '../src/core/engine';
import { caughtGame } from '../src/core/story/detectorGames';
import { countSeedWins, GAMES_PER_SEED, rankSeeds, winsOn } from '../src/core/story/seeds';

const wins = countSeedWins();
writeFileSync('src/core/story/seedWins.json', `${JSON.stringify(wins)}\n`);

// A seed's place is partly the bot's luck, so the ends are played again.
const ranked = rankSeeds(wins);
const afresh = range(100).map((number) => GAMES_PER_SEED + number);
for (const { seed } of [ranked[0], ranked[ranked.length - 1]])
  console.log(`Seed ${seed}: ${winsOn(seed, afresh)} wins in ${afresh.length} fresh games`);

const lengths = range(41).map((index) => caughtGame(`long-${index + 1}`).turns.length);
const median = lengths.sort((a, b) => a - b)[20];
console.log(
  `Moves to catch: ${caughtGame().turns.length} shown, ${median} the median of ${lengths.length}`,
);
