/** `queda` or `quedan`, from a regular verb in the singular. */
export const agreeing = (verb: string, amount: number): string => (amount === 1 ? verb : `${verb}n`);
