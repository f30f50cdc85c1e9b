export const GAMES = ['voltorb', 'toque', 'rpsls'] as const;
export type GameName = (typeof GAMES)[number];
