/** The build replaces this file with one that reads each language at its first use, so it holds nothing else. */

import { en } from './en/index.ts';
import { es } from './es/index.ts';

export const CATALOGUES = { en, es };
