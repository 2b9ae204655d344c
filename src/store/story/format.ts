import * as v from 'valibot';
import { makeSave } from '../../core/replay/save';
import type { Bet } from '../../core/story/bet';
import { STORY_PAGES, type StoryPage } from '../../core/story/scenes';
import type { StoredFormat } from '../../platform/storage/format';
import { gameSchema } from '../freePlay/format';

export interface StoryPlace {
  /** The one that was last open. */
  readonly scene?: StoryPage;
  /** The first scene's games, which the last scene weighs. */
  readonly bet?: Bet;
}

const bet = v.object({
  seed: v.string(),
  games: v.pipe(v.array(gameSchema), v.length(2)),
  guess: v.optional(v.picklist([0, 1])),
});

export const storyFormat: StoredFormat<StoryPlace> = {
  name: 'story',
  label: 'Your place in the story',
  version: 1,
  schema: v.object({ scene: v.optional(v.picklist(STORY_PAGES)), bet: v.optional(bet) }),
  write: ({ scene, bet }) => ({
    scene,
    bet: bet && { ...bet, games: bet.games.map((game) => makeSave(game)) },
  }),
};
