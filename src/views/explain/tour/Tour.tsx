import { useState, type ReactNode } from 'react';
import { ChapterCard } from '../../../components/explain/ChapterCard';
import { Button, NavButton } from '../../../components/ui/Button';
import { FAIR } from '../../../core/dealers';
import { withGems, type Cell, type Swap } from '../../../core/engine';
import { parseBoard, parseSwap, swapName } from '../../../core/formats';
import { goTo } from '../../../platform/navigation';
import { ExplainTabs } from '../ExplainTabs';
import type { Sequence } from '../stepper/sequence';
import { StepperView } from '../stepper/StepperView';
import { useSandbox } from '../stepper/useSandbox';
import { useStepper } from '../stepper/useStepper';
import { CHAPTERS, TOUR_SEED } from './chapters';
import { TwoWays } from './TwoWays';

const TITLES = CHAPTERS.map(({ title }) => title);

const openChapter = (index: number): void => goTo('explain', { chapter: CHAPTERS[index].id });

export function Tour({ index }: { readonly index: number }): ReactNode {
  const chapter = CHAPTERS[index];
  const { guess, dealing = FAIR } = chapter;
  const isLast = index === CHAPTERS.length - 1;
  const [fresh] = useState<Sequence>(() => ({
    start: parseBoard(chapter.board),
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
    setSequence({ ...fresh, start: withGems(board, gems.with(cell, (gems[cell] + 1) % colors)) });
  }

  const showMe = (): void => (marked ? play(marked) : raise(0));
  const stepper = useStepper(sequence, {
    ...(!strayed && { opensOn: chapter.opensOn, until: chapter.until }),
    onPastEnd: () => (!begun || strayed ? showMe() : isLast || openChapter(index + 1)),
  });
  const finished = begun && !strayed && stepper.timeline.cursor === stepper.timeline.last;

  function prompt(): [string, ReactNode] {
    if (!begun) return [chapter.task, <Button onClick={showMe}>Do it for me</Button>];
    const again = <Button onClick={() => setSequence(fresh)}>Start over</Button>;
    if (strayed)
      return [
        'That is a swap of your own. Step through it, or start over for the marked one.',
        again,
      ];
    if (finished) {
      const answer = sequence.move && guess?.answer(sequence.move);
      const verdict = !guessed
        ? ''
        : guessed === answer
          ? 'You guessed right. '
          : `The answer was “${answer}”. `;
      const onward = isLast ? (
        <NavButton variant="primary" href="#/play">
          Now rig it yourself
        </NavButton>
      ) : (
        <Button variant="primary" onClick={() => openChapter(index + 1)}>
          Next chapter
        </Button>
      );
      return [
        verdict + chapter.lesson,
        <>
          {again}
          {onward}
        </>,
      ];
    }
    const atOpening =
      stepper.timeline.cursor === 0 || stepper.moment.focus.kind === chapter.opensOn;
    if (guess && !guessed && atOpening) {
      const options = guess.options.map((option) => (
        <Button key={option} onClick={() => setGuessed(option)}>
          {option}
        </Button>
      ));
      return [`Guess first. ${guess.question}`, options];
    }
    return [chapter.watch ?? 'Press Next to find out.', again];
  }

  const [text, buttons] = prompt();
  return (
    <StepperView
      stepper={stepper}
      hint={begun ? undefined : marked}
      onSwap={stepper.timeline.cursor === 0 ? play : undefined}
      input={marked ? undefined : { tap: raise }}
      invitation={
        marked
          ? {
              title: 'Your move',
              text: `Swap ${chapter.swap?.replace('-', ' and ')}, the two marked gems.`,
            }
          : {
              title: 'Two views',
              text: 'The gems are for you. The numbers are what the game sees.',
            }
      }
      above={
        <>
          <ExplainTabs current="Tour" />
          <ChapterCard titles={TITLES} index={index} onChapter={openChapter} text={text}>
            {buttons}
          </ChapterCard>
        </>
      }
    >
      {isLast && finished && <TwoWays />}
    </StepperView>
  );
}
