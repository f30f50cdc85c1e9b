import type { ChallengeRules, InPlay, Rules } from './game.ts';
import { isOneOf } from './lists.ts';
import { rpslsRules } from './rpsls/rules.ts';
import { toqueRules } from './toque/rules.ts';
import { voltorbRules } from './voltorb/rules.ts';

const RULES = { voltorb: voltorbRules, toque: toqueRules, rpsls: rpslsRules };

export type GameName = keyof typeof RULES;
export const GAMES = Object.keys(RULES) as GameName[];

export type GameOf<Name extends GameName> = ReturnType<(typeof RULES)[Name]['start']>;
export type FormatOf<Name extends GameName> = (typeof RULES)[Name]['usualFormat'];

/** Every game's own part of a profile. Inferring a parameter from a union of functions gives their intersection. */
type OwnParts = (typeof RULES)[GameName]['start'] extends (format: never, own: infer Own, dice: never) => unknown
  ? Own
  : never;

/**
 * A game with its name, finished or not. It is a mapped type, and not a plain union, so that TypeScript keeps `game` and
 * `played` paired in generic code.
 */
export type Played<Name extends GameName = GameName> = {
  [Each in Name]: { readonly game: Each } & InPlay<GameOf<Each>>;
}[Name];

type RulesByName = { readonly [Name in GameName]: Rules<GameOf<Name>, FormatOf<Name>, OwnParts> };

export function rulesOf<Name extends GameName>(game: Name): RulesByName[Name] {
  // The annotation keeps each game's name paired with its own rules.
  const byName: RulesByName = RULES;
  return byName[game];
}

type WithChallenges = Extract<(typeof RULES)[GameName], { readonly challenges: object }>;
type AnyChallenge = ReturnType<WithChallenges['challenges']['ofDay']>;
export type DailyGame = AnyChallenge['game'];
export const DAILY_GAMES = GAMES.filter((game): game is DailyGame => 'challenges' in RULES[game]);

/** One board or one secret, for anyone to play. */
export type Challenge<Name extends DailyGame = DailyGame> = {
  [Each in Name]: { readonly game: Each } & Extract<AnyChallenge, { readonly game: Each }>;
}[Name];

type ChallengesByName = { readonly [Name in DailyGame]: ChallengeRules<GameOf<Name>, Challenge<Name>, OwnParts> };

export function challengesOf<Name extends DailyGame>(game: Name): ChallengesByName[Name] {
  const byName: { readonly [Each in DailyGame]: { readonly challenges: ChallengesByName[Each] } } = RULES;
  return byName[game].challenges;
}

export function hasChallenges<Entry extends Played>(entry: Entry | undefined): entry is Entry & Played<DailyGame> {
  return entry !== undefined && isOneOf(DAILY_GAMES, entry.game);
}

/** The board, or the secret that the player was after. */
export function challengeOf<Name extends DailyGame>({ game, played }: Played<Name>): Challenge<Name> {
  return challengesOf(game).of(played);
}

export function keyOf<Name extends DailyGame>(challenge: Challenge<Name>): string {
  return challengesOf<Name>(challenge.game).keyOf(challenge);
}

/** The key of the game's challenge. Empty if it has none. */
export function challengeKeyOf(entry: Played): string {
  return hasChallenges(entry) ? keyOf(challengeOf(entry)) : '';
}

/** `null` while the game goes on. */
export function hasWon<Name extends GameName>({ game, played }: Played<Name>): boolean | null {
  return rulesOf(game).hasWon(played);
}

export function isBegun<Name extends GameName>({ game, played }: Played<Name>): boolean {
  return rulesOf(game).isBegun(played);
}

/** Only a game that offers help has `assisted`. */
export function isAssisted({ played }: Played): boolean {
  return 'assisted' in played && played.assisted;
}

function isMarked<Name extends GameName>({ game, played }: Played<Name>): boolean {
  return rulesOf(game).isMarked?.(played) ?? false;
}

/** Whether the game holds anything of the player's: a move, a mark, a note or some help. */
export function isTouched(entry: Played): boolean {
  return isBegun(entry) || isAssisted(entry) || isMarked(entry);
}

/** `undefined` for a game that has no coins. */
export function coinsWon<Name extends GameName>({ game, played }: Played<Name>): number | undefined {
  return rulesOf(game).coinsWon?.(played);
}

/** Equal for two games that were started with the same choices. */
export function nameOfFormat<Name extends GameName>({ game, played }: Played<Name>): string {
  const rules = rulesOf(game);
  return rules.nameOf(rules.formatOf(played));
}
