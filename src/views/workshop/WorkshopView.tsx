import type { ReactNode } from 'react';
import { Page } from '../../components/ui/Layout';
import { NavCards } from '../../components/ui/NavCards';

const TOOLS = [
  {
    title: 'The lab',
    note: 'Have bots play thousands of games, and measure what each dealer does to them.',
    href: '#/lab',
  },
  {
    title: 'The level editor',
    note: 'Paint a level, find its move limit, and share it.',
    href: '#/levels?page=editor',
  },
  {
    title: 'Write a dealer',
    note: 'Rig the game with a few lines of JavaScript, and see whether you get caught.',
    href: '#/dealer',
  },
  {
    title: 'The class test',
    note: 'One link gives a whole class the same hidden dealer. Who can tell?',
    href: '#/rigged?tab=class',
  },
];

export default function WorkshopView(): ReactNode {
  return (
    <Page title="Workshop" lead="Tools for those who want to measure, make or teach.">
      <NavCards label="Workshop" links={TOOLS} />
    </Page>
  );
}
