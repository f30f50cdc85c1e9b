import type { Card } from '../../../engines/game.ts';
import { clockTime, ENGLISH } from '../formats.ts';

const { counted } = ENGLISH;

const brief = ({ won, ms, guesses }: Card): string =>
  won
    ? [guesses && counted(guesses, 'guess', 'guesses'), ms !== undefined && clockTime(ms)].filter(Boolean).join(', ') ||
      'solved'
    : 'not solved';

/** `invitationIn` reads a card back, so its words for a count of hints must stay among those that it knows. */
export const cards = {
  hintsTaken: (count: number) => counted(count, 'hint', 'hints'),
  riskyFlips: (count: number) => counted(count, 'risky flip', 'risky flips'),
  masterTakes: (count: number) => `the master needs ${count}`,
  you: 'You',
  friend: 'Friend',
  rows: { won: 'Solved', guesses: 'Guesses', ms: 'Time', hints: 'Hints', risks: 'Risky flips' },
  bestTime: 'Best time',
};

export const cardSayings = {
  yourFigures: (own: Card, friend: Card | undefined) =>
    `You: ${brief(own)}.${friend ? ` Friend: ${brief(friend)}.` : ''}`,
  playedBefore: (own: Card, friend: Card | undefined) => `Played before. ${cardSayings.yourFigures(own, friend)}`,
  friendToBeat: (theirs: Card) => `Your friend’s result: ${brief(theirs)}. Yours will stand beside it.`,
  daysInARow: (days: number, otherGame: string | null) =>
    [
      days > 0 && `${counted(days, 'day', 'days')} in a row.`,
      otherGame ? `{Press, otherDaily} for the day’s ${otherGame}.` : 'Both games are played.',
    ]
      .filter(Boolean)
      .join(' '),
  noGameInText: (lack: 'none' | 'several'): string =>
    lack === 'none'
      ? 'That text has no code or date in it, or its code is mistyped.'
      : 'That text names several games. Paste only one of them.',
};
