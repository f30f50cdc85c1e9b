/** The build replaces this file with one that reads each language at its first use, so it holds nothing else. */

import type { Language } from '../settings.ts';
import { en } from './en/index.ts';
import { es } from './es/index.ts';

export const CATALOGUES: Readonly<Record<Language, typeof en>> = { en, es };
