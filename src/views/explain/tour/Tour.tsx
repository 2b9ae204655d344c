import { useLayoutEffect, useState, type ReactNode } from 'react';
import { ChapterCard } from '../../../components/explain/ChapterCard';
import { Button, NavButton } from '../../../components/ui/Button';
import { FAIR } from '../../../core/dealers';
import { withGems, type Board, type Cell, type Swap } from '../../../core/engine';
import {
  cellName,
  colorName,
  makeAddress,
  parseBoardUnder,
  parseSwap,
  swapName,
} from '../../../core/formats';
import { goTo, replaceAddress } from '../../../platform/navigation';
import { tourPlace } from '../../../store/explain/saved';
import { ExplainTabs } from '../ExplainTabs';
import { StepperView } from '../stepper/StepperView';
import { useSandbox } from '../stepper/useSandbox';
import { useStepper, type Sequence } from '../stepper/useStepper';
import { CHAPTERS, EVERY_CHAPTER, ARCADE_CHAPTER, FIRST_RIGGED, TOUR_SEED } from './chapters';
import { TwoWays } from './TwoWays';

const TITLES = EVERY_CHAPTER.map(({ title }) => title);

const RIGGING = CHAPTERS.findIndex(({ id }) => id === FIRST_RIGGED);

const CASCADE = CHAPTERS.findIndex(({ id }) => id === 'cascade');

/** The way to the next of the two things that people come for, or to the extra chapter. */
function shortcutFrom(index: number, finished: boolean): ReactNode {
  const to = (id: string, text: string): ReactNode => (
    <a href={`#/explain?chapter=${id}`}>{text}</a>
  );
  if (index < CASCADE) return to('cascade', 'Skip to a cascade');
  if (index < RIGGING) return to(FIRST_RIGGED, 'Skip to the rigging');
  return finished && index === CHAPTERS.length - 1 && to(ARCADE_CHAPTER.id, 'Extra: arcade rules');
}

const openChapter = (index: number): void => goTo('explain', { chapter: EVERY_CHAPTER[index].id });

export function Tour({ index }: { readonly index: number }): ReactNode {
  const chapter = EVERY_CHAPTER[index];
  const { guess, dealing = FAIR } = chapter;
  const isLast = index >= CHAPTERS.length - 1;
  const [fresh] = useState<Sequence>(() => ({
    start: parseBoardUnder(chapter.ruleset, chapter.board),
    steps: [],
    dealing,
  }));
  const position = {
    seed: TOUR_SEED,
    scoring: 'cascade',
    board: fresh.start,
    movesMade: 0,
  } as const;
  const {
    sequence,
    show: setSequence,
    ...sandbox
  } = useSandbox(() => ({ sequence: fresh, end: position }), dealing);
  const [guessed, setGuessed] = useState<string>();
  const [raised, setRaised] = useState<Cell>(0);

  useLayoutEffect(() => {
    tourPlace.setState({ chapter: chapter.id });
    // The bare address means "where I was", so Back needs one that names this chapter.
    if (/^#\/explain$/.test(location.hash)) replaceAddress('explain', { chapter: chapter.id });
  }, [chapter]);

  const board = fresh.start;
  const marked = chapter.swap ? parseSwap(board, chapter.swap) : undefined;
  const begun = sequence !== fresh;
  const pair = sequence.move?.action.kind === 'swap' ? sequence.move.action.pair : undefined;
  const strayed = pair !== undefined && swapName(board, pair) !== chapter.swap;

  function play(played: Swap): void {
    sandbox.play(position, played);
    setGuessed(undefined);
  }

  function raise(cell: Cell): void {
    const { gems, colors } = sequence.start;
    setRaised(cell);
    setSequence({ ...fresh, start: withGems(board, gems.with(cell, (gems[cell] + 1) % colors)) });
  }

  const showMe = (): void => (marked ? play(marked) : raise(0));
  const stepper = useStepper(sequence, {
    ...(!strayed && { opensOn: chapter.opensOn, until: chapter.until }),
    onPastEnd: () => (!begun || strayed ? showMe() : isLast || openChapter(index + 1)),
  });
  const finished = begun && !strayed && stepper.timeline.cursor === stepper.timeline.last;

  function prompt(): [ReactNode, ReactNode?] {
    if (!begun)
      return [
        chapter.task,
        <Button variant="primary" onClick={showMe}>
          Do it for me
        </Button>,
      ];
    if (strayed) {
      return [
        'That is a swap of your own. Step through it, or go back to the marked one.',
        <Button onClick={showMe}>Make the marked swap</Button>,
      ];
    }
    if (finished) {
      const answer = sequence.move && guess?.answer(sequence.move);
      const verdict = guessed === answer ? 'You guessed right. ' : `The answer was “${answer}”. `;
      return [
        <>
          {!marked && `${describeRaise(sequence.start, raised)} `}
          {(guessed ? verdict : '') + chapter.lesson}{' '}
          {index === CHAPTERS.length - 1 && <a href="#/story">Find out in a five-minute story.</a>}
        </>,
        isLast ? (
          <NavButton
            variant="primary"
            href={makeAddress({
              path: 'play',
              params: { ...(chapter.ruleset && { ruleset: chapter.ruleset }), bias: '0.5' },
            })}
          >
            Now rig it yourself
          </NavButton>
        ) : (
          <Button variant="primary" onClick={() => openChapter(index + 1)}>
            Next chapter
          </Button>
        ),
      ];
    }
    if (guess && !guessed && stepper.atOpening) {
      const options = guess.options.map((option) => (
        <Button key={option} onClick={() => setGuessed(option)}>
          {option}
        </Button>
      ));
      return [`Guess first. ${guess.question}`, options];
    }
    const watch = chapter.watch ?? 'Press Next, and watch the numbers.';
    return [guessed ? `You guessed “${guessed}”. ${watch}` : watch];
  }

  const [text, buttons] = prompt();
  const hasSteps = stepper.timeline.last > 0;
  return (
    <StepperView
      stepper={stepper}
      hint={begun ? undefined : marked}
      onSwap={stepper.timeline.cursor === 0 ? play : undefined}
      input={marked ? undefined : { tap: raise }}
      invitation={
        marked && {
          title: 'Your move',
          text: `Swap ${swapName(board, marked).replace('-', ' and ')}.`,
        }
      }
      stepless={!marked}
      wayOn={!hasSteps && buttons}
      dealerless={index < RIGGING}
      spokenOf={begun && !strayed ? chapter.panel : undefined}
      tabs={<ExplainTabs current="Tour" />}
      guide={
        <ChapterCard
          titles={TITLES}
          counted={CHAPTERS.length}
          index={index}
          onChapter={openChapter}
          onRestart={begun ? () => setSequence(fresh) : undefined}
          text={text}
          shortcut={shortcutFrom(index, finished)}
        >
          {hasSteps && buttons}
        </ChapterCard>
      }
      ending={chapter.id === 'rigging' && finished ? <TwoWays /> : undefined}
    />
  );
}

function describeRaise(board: Board, cell: Cell): string {
  const gem = board.gems[cell];
  const change =
    gem === 0 ? `from ${board.colors - 1}, the last color, back` : `up from ${gem - 1}`;
  return `${cellName(board, cell)} went ${change} to ${gem}, and ${gem} is drawn ${colorName(gem)}.`;
}
