import type { en } from '../en/index.ts';
import { cli } from './cli.ts';
import { common } from './common.ts';
import { help } from './help.ts';
import { keys } from './keys.ts';
import { playerSayings, players } from './players.ts';
import { problem } from './problems.ts';
import { rpsls, rpslsSayings } from './rpsls.ts';
import { toque, toqueSayings } from './toque.ts';
import { voltorb, voltorbSayings } from './voltorb.ts';

export const es: typeof en = {
  ...common,
  ...players,
  keys,
  help,
  cli,
  problem,
  voltorb,
  toque,
  rpsls,
  say: { ...playerSayings, ...voltorbSayings, ...toqueSayings, ...rpslsSayings },
};
