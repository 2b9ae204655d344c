import { isRigged } from '../dealers';
import { DIRECTORS, streakOf, summarizeTurns } from '../levels';
import type {
  Attempt,
  Direction,
  DirectorName,
  Effect,
  Inputs,
  LoggedEffect,
  Reason,
  RuleName,
  TurnSummary,
} from '../levels';
import { describeDealing } from './dealers';
import { goalShare } from './endings';
import { plural } from './numbers';

export const WHAT_A_DIRECTOR_IS =
  'A director watches you, and sets the dealer’s bias before each move.';

const RULE_TITLES: Readonly<Record<RuleName, string>> = {
  'keep-close': 'Keep it close',
  'ease-off': 'Ease off',
  'push-back': 'Push back',
  'easy-wins': 'Easy wins',
  wall: 'The wall',
  'near-miss': 'Near miss',
  'purchase-boost': 'Purchase boost',
  'comeback-boost': 'Comeback boost',
  'known-payer': 'Known payer',
};

const SENTENCES: Readonly<Record<Reason, (effect: Effect) => string>> = {
  'on-pace': () => 'You are right on pace.',
  behind: () => 'You are falling behind, so it helps.',
  ahead: () => 'You are well ahead, so it holds you back.',
  'no-loss': () => 'You did not just lose.',
  losses: ({ count }) => `You lost the last ${count === 1 ? 'game' : `${count} games`}.`,
  'no-streak': () => 'You have not won three in a row.',
  streak: ({ count }) => `You have won ${count} in a row.`,
  hooking: () => 'A few easy wins will make you care about the next one.',
  hooked: () => 'You are hooked, so the help has stopped.',
  'wall-level': () => 'This level is a wall, which you are meant to lose.',
  'wall-streak': ({ count = 0 }) => `After ${winsName(count)}, you are meant to lose.`,
  'wall-ahead': ({ count, needed = 0 }) =>
    `You will be meant to lose after ${winsName(needed)}, and you have ${count}.`,
  'wall-elsewhere': () => 'A wall is a level that you are meant to lose, and this is not one.',
  'wall-gave-way': ({ count }) => `It gave way after ${count} losses in a row, so that you stay.`,
  'wall-lowered': () => 'The wall is lowered, because you just paid or came back.',
  'no-wall': () => 'It waits until you are meant to lose.',
  'too-far-behind': () => 'You would lose by too much to pay, so it helps you closer.',
  'might-win': () => 'You might win, so it holds you back.',
  'just-missing': () => 'You are on pace to just miss, as it wants.',
  'just-paid': () => 'You just paid, and paying should feel good.',
  'no-recent-purchase': ({ count }) => `You have not paid in the last ${count} minutes.`,
  'just-back': () => 'You were away, and should be glad that you came back.',
  'not-away': () => 'You are not just back from days away.',
  'never-paid': () => 'You have never paid.',
  payer: ({ count }) => `You have paid $${count}, so you may pay again.`,
  'payer-nearer-wall': ({ count }) =>
    `You have paid $${count}, so you may pay again, and are meant to lose sooner.`,
};

const winsName = (count: number): string => (count === 1 ? 'a win' : `${count} wins in a row`);

export const ruleTitle = (effect: LoggedEffect): string =>
  'title' in effect ? effect.title : RULE_TITLES[effect.rule];

export const reasonSentence = (effect: LoggedEffect): string =>
  'sentence' in effect ? effect.sentence : SENTENCES[effect.reason](effect);

const MOTIVES: Readonly<Record<DirectorName, string>> = {
  honest: 'wants nothing',
  kind: 'wants you to win',
  profit: 'wants your play money',
};

/** A name alone would mean nothing to a player. */
export const directorName = (director: DirectorName): string =>
  `${DIRECTORS[director].title}, who ${MOTIVES[director]}`;

const uncapitalized = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** Such as “against you: you might win, so it holds you back.” The strongest rule on that side speaks. */
function sideAndReason({ dealing: { bias }, effects }: Direction): string {
  if (bias === 0) return effects.length > 0 ? 'fairly for now.' : 'fairly.';
  const strongest = effects.reduce((most, each) =>
    (each.bias - most.bias) * bias > 0 ? each : most,
  );
  return `${bias > 0 ? 'for' : 'against'} you: ${uncapitalized(reasonSentence(strongest))}`;
}

const namedDealer = ({ dealing }: Pick<Attempt, 'dealing'>): string | undefined =>
  dealing && (isRigged(dealing) ? describeDealing(dealing) : 'fair');

/** What the director is doing about the next move, in one sentence. */
export function describeDirection(
  attempt: Pick<Attempt, 'director' | 'dealing'>,
  direction: Direction,
  isOver = false,
): string {
  const dealer = namedDealer(attempt);
  if (dealer) return `This game has no director, and its dealer is ${dealer}.`;
  const deals = isOver ? 'would deal another move' : 'is dealing';
  return `${directorName(attempt.director)}, ${deals} ${sideAndReason(direction)}`;
}

/** How a what-if would change the next move. */
export function describeWhatIf(real: Direction, supposed: Direction): string {
  const change = supposed.dealing.bias - real.dealing.bias;
  if (change === 0) return 'That changes nothing here: the next move would be dealt just the same.';
  const isSameSide = real.dealing.bias * supposed.dealing.bias > 0;
  if (!isSameSide) return `Then it would deal ${sideAndReason(supposed)}`;
  const isStronger = change * real.dealing.bias > 0;
  return `Then it would ${real.dealing.bias > 0 ? 'help you' : 'hold you back'} ${isStronger ? 'more' : 'less'}.`;
}

function spanName(minutes: number): string {
  if (minutes < 60) return plural(Math.floor(minutes), 'minute');
  return minutes < 48 * 60
    ? plural(Math.floor(minutes / 60), 'hour')
    : plural(Math.floor(minutes / 1440), 'day');
}

function recentGamesName(recent: Inputs['recent']): string {
  if (recent.length === 0) return 'None yet';
  const { wins, losses } = streakOf(recent);
  const [verb, streak] = losses > 0 ? ['lost', losses] : ['won', wins];
  if (streak === recent.length)
    return streak === 1
      ? `You ${verb} your only game`
      : `You ${verb} ${streak === 2 ? 'both' : `all ${streak}`}`;
  return `You won ${recent.filter(Boolean).length} of ${recent.length}, and ${verb} the last ${streak === 1 ? 'one' : streak}`;
}

function lastPurchaseName(minutes: number): string {
  if (minutes === Infinity) return 'Never';
  return minutes < 1 ? 'Just now' : `${spanName(minutes)} ago`;
}

/** All that a director knows of the player. */
export function describeInputs(inputs: Inputs): { title: string; note: string }[] {
  const { game, recent, away, minutesSincePurchase, spent } = inputs;
  const since = away.movesSince > 0 ? `${plural(away.movesSince, 'move')} ago` : 'until just now';
  return [
    {
      title: 'This game',
      note: `${goalShare(game.progress)} of the goal, with ${plural(game.movesLeft, 'move')} left`,
    },
    { title: 'Your last games', note: recentGamesName(recent) },
    {
      title: 'Time away',
      note: away.hours > 0 ? `${spanName(60 * away.hours)}, ${since}` : 'No break yet',
    },
    { title: 'Last purchase', note: lastPurchaseName(minutesSincePurchase) },
    { title: 'Spent so far', note: `$${spent} of play money` },
  ];
}

/** A bomb is dealt for like a move, but is none. */
export function movesAndBombs(moves: number, bombs: number): string {
  if (bombs === 0) return plural(moves, 'move');
  return `${moves > 0 ? `${plural(moves, 'move')} and ` : ''}${plural(bombs, 'bomb')}`;
}

function turnsName(turns: readonly Pick<TurnSummary, 'isBomb'>[]): string {
  const bombs = turns.filter(({ isBomb }) => isBomb).length;
  return movesAndBombs(turns.length - bombs, bombs);
}

function sidesTaken(turns: readonly TurnSummary[]): string {
  const helped = turns.filter(({ bias }) => bias > 0);
  const hindered = turns.filter(({ bias }) => bias < 0);
  const on = (some: readonly TurnSummary[]): string =>
    some.length === turns.length && some[some.length - 1].move > 1
      ? 'on every move'
      : `on ${turnsName(some)}`;
  const sides = [
    helped.length > 0 && `for you ${on(helped)}`,
    hindered.length > 0 && `against you ${on(hindered)}`,
  ].filter(Boolean);
  return sides.join(', and ');
}

/** How an attempt was dealt, in one sentence. It says what was done, and not what that was worth. */
export function revealOf(attempt: Attempt): string {
  const { director, secret } = attempt;
  const dealer = namedDealer(attempt);
  if (dealer) return `This game had no director, and its dealer was ${dealer}.`;
  const sides = sidesTaken(summarizeTurns(attempt));
  const dealt = sides ? `The dealer was rigged ${sides}.` : 'Every gem was dealt fairly.';
  return secret ? `The secret director was ${directorName(director)}. ${dealt}` : dealt;
}

/** What each rule did over a game. Only like sides and reasons are averaged, so the reason fits the mean. */
export function averageEffects(turns: readonly TurnSummary[]): LoggedEffect[] {
  const groups = new Map<string, (LoggedEffect & Pick<TurnSummary, 'isBomb'>)[]>();
  for (const { effects, isBomb } of turns)
    for (const each of effects) {
      const key = [ruleTitle(each), each.bias > 0, reasonSentence(each)].join();
      groups.set(key, [...(groups.get(key) ?? []), { ...each, isBomb }]);
    }
  return [...groups.values()].map((alike) => ({
    title: `${ruleTitle(alike[0])}, on ${turnsName(alike)}`,
    bias: alike.reduce((sum, { bias }) => sum + bias, 0) / alike.length,
    sentence: reasonSentence(alike[0]),
  }));
}
