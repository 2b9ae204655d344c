import { InputError } from '../core/formats';
import * as app from '../core/levels';
import { levelFileWarnings, parseLevelFile } from '../core/levels/file';
import { arcade } from './arcade.js';
import { refuse, warnOnce } from './options.js';
import { appLevelOf } from './progress.js';
import type { Level, LevelSource } from './types.js';

/** @internal */
export function levelFrom({ name, idea, rules, board, moveLimit, goal }: app.Level): Level {
  return {
    name,
    ...(idea && { idea }),
    // Naming the export brings its rules into a bundle, since any level may need them.
    rules: rules.ruleset ? { ...rules, ruleset: arcade } : rules,
    ...(board && { board }),
    moves: moveLimit,
    goal: goal.map(({ count, gem, obstacle }) =>
      gem === undefined ? { kind: obstacle ?? 'points', count } : { kind: 'gems', gem, count },
    ),
  };
}

function readLevels(source: LevelSource): app.Level[] {
  if (typeof source === 'object' && source && 'goal' in source && Array.isArray(source.goal))
    return [app.parseLevelSpec(app.makeLevelSpec(appLevelOf(source as Level)))];
  const text = typeof source === 'object' ? JSON.stringify(source) : String(source);
  if (/^\s*(arcade\W*)?\d+\s*$/i.test(text)) return [app.parseLevel({ level: text }) ?? []].flat();
  if (!text.includes('{'))
    refuse('level', 'an id such as 11 or arcade-3, or what a level file holds', text.slice(0, 40));
  const levels = parseLevelFile(text);
  levelFileWarnings(text).forEach(warnOnce);
  return levels;
}

/** @internal */
export function readLevel(source: LevelSource): app.Level {
  const levels = readLevels(source);
  if (levels.length === 1) return levels[0];
  throw new InputError(`That is a set of ${levels.length} levels. Read it with parseLevels.`);
}

/** Reads a level file, as text or as parsed JSON, or gives a built-in level such as `11` or `arcade-3`. */
export const parseLevel = (source: LevelSource): Level => levelFrom(readLevel(source));

/** Reads a file that holds a set of levels, or just one. */
export const parseLevels = (source: LevelSource): Level[] => readLevels(source).map(levelFrom);
