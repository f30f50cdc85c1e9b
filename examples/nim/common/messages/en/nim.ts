export const nim = {
  detail: 'Take the last stick.',
  sticksLeft: (sticks: number) => `Sticks left: ${sticks}.`,
  take: (sticks: number) => `Take ${sticks}`,
  won: 'You took the last stick.',
  lost: 'The computer took the last stick.',
};

/** What `say` can tell the player. */
export const nimSayings = {
  nimTurn: (yours: number, its: number) => `You take ${yours}, and the computer takes ${its}.`,
};
