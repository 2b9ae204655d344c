import { expect, test } from 'vitest';
import { cli } from '../../testing/cli';
import { makeCommand, parseExperiment } from './experiment';
import { runExperiment } from './runner';
import { playBatch } from './simulate';

test.each([
  { dealer: 'fair,dice', bias: '-0.5', size: '6', games: '25', seed: 'same' },
  { level: '4', director: 'all', moves: '6,9', games: '12' },
])('a run gives the numbers of its command, with one worker or several: %j', async (fields) => {
  const printed = cli(`${makeCommand(fields).replace('loaded-gems ', '')} --json`).stdout;
  for (const count of [1, 5]) {
    let time = 0;
    let calls = 0;
    // Some batches take longer than others, so they come back out of order.
    async function play(...batch) {
      for (let wait = 7 * (count - (calls++ % count)); wait > 0; wait--) await null;
      return playBatch(...batch);
    }
    const runner = runExperiment(parseExperiment(fields), play, count, () => (time += 9));
    await runner.finished;
    expect(
      runner
        .results()
        .map(({ report }) => `${JSON.stringify(report)}\n`)
        .join(''),
    ).toBe(printed);
  }
});
