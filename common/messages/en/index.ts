import { assistant, assistantSayings } from './assistant.ts';
import { cards, challengeSayings, codes, daily, noGuess, puzzles } from './challenges.ts';
import { cli } from './cli.ts';
import { coach, coachSayings } from './coach.ts';
import { commands, labels } from './commands.ts';
import { common } from './common.ts';
import { course, courseSayings } from './course.ts';
import { deductionSayings } from './deductions.ts';
import { guessSayings, ways } from './guesses.ts';
import { guest, guestSayings } from './guest.ts';
import { help } from './help.ts';
import { history, historySayings, statistics } from './history.ts';
import { playerSayings, players } from './players.ts';
import { prizeSayings, prizes } from './prizes.ts';
import { problem } from './problems.ts';
import { reasonSayings, reasons } from './reasons.ts';
import { review, reviewSayings } from './review.ts';
import { rpsls, rpslsSayings } from './rpsls.ts';
import { spoken } from './spoken.ts';
import { spokenSayings } from './spoken-sayings.ts';
import { toque, toqueSayings } from './toque.ts';
import { voltorb, voltorbSayings } from './voltorb.ts';

export const en = {
  ...common,
  ...players,
  labels,
  help,
  cli,
  problem,
  voltorb,
  toque,
  rpsls,
  coach,
  assistant,
  reasons,
  review,
  ways,
  statistics,
  course,
  puzzles,
  noGuess,
  codes,
  prizes,
  daily,
  history,
  cards,
  guest,
  spoken,
  spokenSayings,
  commands,
  say: {
    ...challengeSayings,
    ...prizeSayings,
    ...historySayings,
    ...deductionSayings,
    ...guessSayings,
    ...guestSayings,
    ...reasonSayings,
    ...courseSayings,
    ...playerSayings,
    ...voltorbSayings,
    ...coachSayings,
    ...assistantSayings,
    ...reviewSayings,
    ...toqueSayings,
    ...rpslsSayings,
  },
};
