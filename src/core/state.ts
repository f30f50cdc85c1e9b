/** The state, and the shapes by which features act on it. They all refer to each other, so they share a file. */

import type { Animation } from '../../common/animation.ts';
import type { Answer, Question } from '../../common/coach-protocol.ts';
import type { KeyHelp } from '../../common/keys.ts';
import type { Line } from '../../common/line-editing.ts';
import type { Entry } from '../../common/menus.ts';
import type { CommandId, HelpTopic, Message, Messages } from '../../common/messages/index.ts';
import type { Point } from '../../common/mouse.ts';
import type { Settings } from '../../common/settings.ts';
import type { Size } from '../../common/stage.ts';
import type { Day, Days } from '../../engines/daily/dates.ts';
import type { CountsToward } from '../../engines/game.ts';
import type { GameName, GameOf, Played } from '../../engines/games.ts';
import type { Finished } from '../../engines/history/history.ts';
import type { Listing } from '../../engines/players/listing.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import type { Profile } from '../../engines/players/profile.ts';
import type { RandomState } from '../../engines/random.ts';
import type { Effect, StorageReply } from './actions.ts';
import type { Remembered, Screens } from './extensions.ts';

/** Where the player is. Screens are not saved. */
export type Screen<Kind extends keyof Screens = keyof Screens> = {
  [Each in Kind]: { readonly kind: Each } & Screens[Each];
}[Kind];

/** What going back leads to. */
export type Return = Pick<State, 'screen' | 'highlighted' | 'message'>;

export interface State extends Days {
  /** The features. The core reaches them through this, and so do they each other, to avoid import cycles. */
  readonly app: App;
  readonly settings: Settings;
  readonly terminal: Size;
  readonly random: RandomState;

  /**
   * Set on the page. A browser throws its storage away, so a guest is offered nothing that takes weeks to earn.
   * `address` is the page's, if it is on the web.
   */
  readonly guest: { readonly address: string | null } | null;
  readonly profile: Profile | null;
  /** The open player's file in `saves/`, once there is one. */
  readonly file: string | null;
  /** The player whom the first screen offers to go on as. */
  readonly lastPlayer: Pick<Listing, 'file' | 'name'> | null;
  /** The players, or the trash, as last read for the screen that lists them. */
  readonly listings: readonly Listing[];
  /** Why the last save failed; `null` if it worked. */
  readonly unsaved: PlayerProblem | null;
  /** Only the first is shown. */
  readonly notices: readonly StorageNotice[];

  /** What the coach's thread is working on, and its latest answer to that question. */
  readonly question: Question | null;
  readonly answer: Answer;

  /** In milliseconds. Time not yet added to the game counts from `since`, and stops a while after `lastKey`. */
  readonly clock: { readonly since: number; readonly lastKey: number } | null;
  /** The input comes from a file or a program, and not from a keyboard. */
  readonly isPiped: boolean;

  readonly remembered: Partial<Remembered>;

  readonly screen: Screen;
  /** The entry that the screen's menu points at. */
  readonly highlighted: number;
  /** What is typed at the screen's prompt. */
  readonly line: Line;
  readonly message: Message | null;
  /** Messages that one key pages through, until the position that they are about changes. `at` was shown last. */
  readonly explanation: { readonly subject: string; readonly pages: readonly Message[]; readonly at: number } | null;
  /** The message is a question, which waits for yes or no. */
  readonly confirming: Confirmation | null;
  /** Takes the next typed line before the screen does, as the rest of a paste. If it gives `null`, the paste is over. */
  readonly pasting: ((state: State, line: string) => Next | null) | null;
  readonly helpPage: number | null;
  /** If `before` is set, it is drawn instead of this state, to hide the move's result until the animation ends. */
  readonly animation: (Animation & { readonly before?: State }) | null;
  /** Enter opened this screen and may still be held down. */
  readonly enterHeld: boolean;
  /** A paste opened this game. People often press Enter after pasting, so the next Enter is ignored. */
  readonly openedByPaste: boolean;
}

export interface Confirmation {
  readonly onYes: (state: State) => Next;
  /** Any other key is a no. By default it is ignored. */
  readonly slipIsNo?: boolean;
}

/** What comes of a command. Saving the profile and asking the coach need no effect, since `reduce` adds those. */
export interface Step {
  readonly state: State;
  readonly effects?: readonly Effect[];
  /** For `refused` the message says why. `repeats` wants the screen told again. */
  readonly outcome?: 'refused' | 'repeats';
  /** What a listener hears, if not the message. */
  readonly reply?: Reply;
}

/** A bare state is a step with no effects. */
export type Next = State | Step;

/** Lines to read out, in order. Empty ones are left out, and so is a message that has been heard. */
export type Reply = readonly (
  | string
  | false
  | null
  | undefined
  | Message
  /** Waits for the coach: it is asked again at each change, until it has lines to give. */
  | ((state: State) => Reply | null)
  /** A long text is told once for each subject, and again only when asked for. */
  | { readonly subject: string; readonly first: Reply; readonly later: Reply }
)[];

/** One thing that a player can do. Its keys are in `KEYS`, and its words and help in the catalogues. */
export interface Command {
  readonly id: CommandId;
  /**
   * By a key or a click. The argument is the key, for a command that has several. The command's bare word runs it too,
   * if it has neither `byEar` nor `typed`.
   */
  readonly run?: (argument: string) => Next;
  /** In place of `run` when it is typed with no more words. */
  readonly byEar?: () => Next;
  /** For a command that is typed with more words: takes those, and the whole line. Gives `null` if they make no sense. */
  readonly typed?: (rest: string, line: string) => Next | null;
  /** What a listener hears afterwards, if not the message. */
  readonly tell?: (after: State) => Reply;
  readonly bar?: KeyHelp['rank'] | 'hidden';
  readonly label?: string;
  /** In place of its usual keys, in the syntax of `KEYS`. Empty for none. */
  readonly keys?: string;
  /** Ink's menu or prompt takes its keys. */
  readonly byWidget?: boolean;
  /** The wheel runs it too, as the up and down arrows. */
  readonly byWheel?: boolean;
  /** It can't be taken back, so an Enter that is still held from the screen before doesn't run it. */
  readonly isMove?: boolean;
}

export interface Menu {
  readonly length: number;
  readonly entry: (index: number) => Entry;
  /** `state` has the entry highlighted. */
  readonly select: (state: State, index: number) => Next;
  /** The entries' own keys, if they are not numbered. */
  readonly keys?: readonly (string | undefined)[];
  /** The key bar's word for choosing an entry. */
  readonly label?: string;
  /** It scrolls, and is read out ten entries at a time. */
  readonly isLong?: boolean;
  /** An entry in words, where its own fields don't tell it well. */
  readonly read?: (index: number) => string;
}

export interface Prompt {
  readonly submit: (text: string) => Next;
  readonly command?: CommandId;
  readonly label?: string;
  /** A name may be anything, `?` and an empty line too. A secret is neither shown nor quoted in a complaint. */
  readonly takes?: 'name' | 'secret' | 'code';
  readonly edited?: (state: State) => State;
}

/** All that a screen does in one state. Keys, clicks, typed words, the key bar and the help come from this. */
export interface Controls {
  readonly commands: readonly (Command | false | null | undefined)[];
  /** What the help explains besides the commands. */
  readonly topic?: HelpTopic;
  /** A menu's heading, and the question that it answers. */
  readonly title?: string;
  readonly question?: string;
  readonly menu?: Menu;
  readonly prompt?: Prompt;
  /** Puts the cursor where the mouse clicked. */
  readonly pointAt?: (point: Point) => Next;
  /** Takes a paste as a whole. If it gives `null`, the paste is typed at the prompt, line by line. */
  readonly paste?: (text: string) => Next | null;
  /** Takes any other key. If it gives nothing, the player is told that the key is unknown. */
  readonly otherKey?: (key: string) => Next | false;

  /** Tells apart two screens of one kind, such as two boards. A change of it is an arrival. */
  readonly identity?: unknown;
  /** What a listener hears on arrival. By default, the menu. The message comes first, unless it is in here. */
  readonly announce?: (from?: Screen['kind']) => Reply;
  /** Takes a typed line that is no command: a tile, a guess or a name. */
  readonly hear?: (line: string) => Next | null;
  /** The first line of a listener's help, on what `hear` takes. */
  readonly howToType?: string;
}

export interface ScreenRules<Shown> {
  controls(state: State, screen: Shown): Controls;
  /** The screen's question for the coach. When it changes, the old answer is dropped. */
  question?(state: State, screen: Shown): Question | null;
  onAnswer?(state: State, screen: Shown): State;
  onStorage?(state: State, screen: Shown, reply: StorageReply): Next;
  /** The game that the clock runs for. */
  inPlay?(screen: Shown): Played | null;
}

/** How a game was opened. Every game's screen holds this. */
export interface GameOpening {
  readonly countsToward: CountsToward;
  /** Where going back leads. By default, to the menu where such a game is chosen. */
  readonly from?: Return;
  /** The game, if it had ended before the screen was opened. */
  readonly ended?: Finished;
}

/** A game's line in the history. */
export interface Summary {
  readonly name: string;
  readonly result: string;
}

/** A game's own part of its card: a picture that spoils nothing, and the last figure. */
export interface CardPicture {
  readonly grid: readonly string[];
  readonly figure: string;
}

/** What the room's screens need from a game's screens. `Rules` is the same for its engine. */
export interface GameFeature<Name extends GameName> {
  /** Its entry in the main menu, with its key. */
  entry(t: Messages, profile: Profile, isGuest: boolean): Entry;
  /** Its menu of ways to play, and the typed word for it. Without one, the entry starts a game. */
  readonly menu?: { readonly command: CommandId; open(state: State): State };
  show(state: State, game: GameOf<Name>, opened: GameOpening, resumed: boolean): State;
  summary(t: Messages, game: GameOf<Name>): Summary;
  card?(t: Messages, entry: Played<Name>): CardPicture;
  statistics?(state: State): Reply;

  /** For a game with `challenges`. */
  readonly challenges?: {
    ofDay(t: Messages, day: Day): string;
    progress(t: Messages, game: GameOf<Name>): string;
  };
  /** For a game with `judging`. */
  readonly judging?: {
    question(finished: Finished<Name>): Question;
    review(state: State, finished: Finished<Name>): State;
  };
}

export interface App {
  readonly screens: { readonly [Kind in keyof Screens]: ScreenRules<Screen<Kind>> };
  readonly games: { readonly [Name in GameName]: GameFeature<Name> };
  /** `null` where one game is played with no menus around it. */
  readonly room: Room | null;
}

/** The ways from a game into the room. The room's screens stand on the games, so a game can't import them. */
export interface Room {
  /** Goes to where such a game is chosen. */
  leave(state: State, game: Played): State;
  openPrizes(state: State): State;
  openAssistant(state: State): State;
  /** Opens what the part of an address after its `#` names. */
  openFragment(state: State, fragment: string): State;
}
