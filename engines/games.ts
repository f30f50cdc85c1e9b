import type { ChallengeRules, InPlay, Rules } from './game.ts';
import { rpslsRules } from './rpsls/rules.ts';
import { toqueRules } from './toque/rules.ts';
import { voltorbRules } from './voltorb/rules.ts';

const RULES = { voltorb: voltorbRules, toque: toqueRules, rpsls: rpslsRules };

export type GameName = keyof typeof RULES;
export const GAMES = Object.keys(RULES) as GameName[];

type GameOf<Name extends GameName> = ReturnType<(typeof RULES)[Name]['start']>;
export type FormatOf<Name extends GameName> = (typeof RULES)[Name]['usualFormat'];

type AnyPlayed = { [Name in GameName]: { readonly game: Name } & InPlay<GameOf<Name>> }[GameName];
export type Played<Name = GameName> = Extract<AnyPlayed, { readonly game: Name }>;

/** One board or one secret, for anyone to play. */
export type Challenge = ReturnType<NonNullable<(typeof RULES)[GameName]['challenges']>['ofDay']>;
export type DailyGame = Challenge['game'];
export const DAILY_GAMES = GAMES.filter((game): game is DailyGame => RULES[game].challenges !== undefined);

/** Each game's rules are given only that game and its part of a profile, which the types can't follow. */
export function rulesOf(game: GameName): Rules<Played['played'], unknown, object, Challenge> {
  return RULES[game] as ReturnType<typeof rulesOf>;
}

export function challengesOf(game: DailyGame): ChallengeRules<Played['played'], Challenge, object> {
  return RULES[game].challenges as ReturnType<typeof challengesOf>;
}

export function hasChallenges<Entry extends Played>(entry: Entry | undefined): entry is Entry & Played<DailyGame> {
  return entry !== undefined && rulesOf(entry.game).challenges !== undefined;
}

/** The board, or the secret that the player was after. */
export function challengeOf({ game, played }: Played<DailyGame>): Challenge {
  return challengesOf(game).of(played);
}

export function keyOf(challenge: Challenge): string {
  return challengesOf(challenge.game).keyOf(challenge);
}

/** The key of the game's challenge. Empty if it has none. */
export function dealOf(entry: Played): string {
  return hasChallenges(entry) ? keyOf(challengeOf(entry)) : '';
}

/** `null` while the game goes on. */
export function hasWon({ game, played }: Played): boolean | null {
  return rulesOf(game).hasWon(played);
}

export function isBegun({ game, played }: Played): boolean {
  return rulesOf(game).isBegun(played);
}

export function isAssisted({ played }: Played): boolean {
  return 'assisted' in played && played.assisted;
}

/** Whether the game holds anything of the player's: a move, a mark, a note or some help. */
export function isTouched(entry: Played): boolean {
  return isBegun(entry) || isAssisted(entry) || rulesOf(entry.game).isMarked?.(entry.played) === true;
}
