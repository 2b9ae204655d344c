import { InputError, makeSetupFields, quoted } from '../formats';
import { CAMPAIGNS, findLevel } from './campaigns';
import { makeGoalText } from './goal';
import { levelId, type Level } from './level';
import { parseOwnLevel, UNNAMED, type OwnLevelFields } from './spec';

/** A level as text: the parameters of a link, or the flags of a command. */
export type LevelFields = OwnLevelFields & { readonly level?: string };

/** A built-in level, one with some settings changed, or one made from a goal alone. */
export function parseLevel(fields: LevelFields, base = builtIn(fields.level)): Level | undefined {
  if (!base) return fields.goal?.trim() ? parseOwnLevel(fields) : undefined;
  const given = Object.fromEntries(Object.entries(fields).filter(([, text]) => text?.trim()));
  if (base.board && (given.cols || given.rows)) {
    throw new InputError('This level has a board of its own, so its size cannot change.');
  }
  const plain = { ...ownFields(base), colors: String(base.rules.colors) };
  const made = parseOwnLevel({ ...plain, name: base.number ? UNNAMED : base.name, ...given });
  const settings = (level: Level): string => JSON.stringify(ownFields({ ...level, name: '' }));
  return settings(made) === settings(base) ? base : made;
}

function builtIn(id = ''): Level | undefined {
  const level = findLevel(id);
  if (level || !id.trim()) return level;
  const { classic, arcade } = CAMPAIGNS;
  throw new InputError(
    `level must be a whole number from 1 to ${classic.length}, or arcade-1 to arcade-${arcade.length}, not ${quoted(id)}.`,
  );
}

export function makeLevelFields(level: Level): LevelFields {
  const id = levelId(level);
  return id ? { level: id } : ownFields(level);
}

function ownFields({ name, rules, board, moveLimit, goal }: Level): OwnLevelFields {
  return {
    goal: makeGoalText(goal),
    moves: String(moveLimit),
    ...makeSetupFields({ seed: '', rules, board }),
    ...(name !== UNNAMED && { name }),
  };
}
