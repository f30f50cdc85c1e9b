/**
 * What the features add to the state, each by declaring its part here from its own file. Nothing else is in this
 * module, since any name in it could be used in those declarations without being imported.
 */

/** Each kind of screen, with the state that only it needs. */
export interface Screens {
  welcome: object;
  main: object;
}

/** What a feature remembers from one screen to the next, for as long as the player is open. It is not saved. */
// biome-ignore lint/suspicious/noEmptyInterface: the features fill it.
export interface Remembered {}
