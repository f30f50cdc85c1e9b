import stringWidth from './string-width.ts';

interface Measure {
  readonly width: number;
  readonly height: number;
}

/** Several screens' worth of texts. */
const MOST_KEPT = 1000;
const measured = new Map<string, Measure>();

/** The bundle puts this in the place of Ink's own, which remembers every text that it has ever measured. */
export default function measureText(text: string): Measure {
  const known = measured.get(text);
  if (known) return known;
  const lines = text === '' ? [] : text.split('\n');
  const measure = { width: Math.max(0, ...lines.map(stringWidth)), height: lines.length };
  if (measured.size === MOST_KEPT) measured.clear();
  measured.set(text, measure);
  return measure;
}
