import { remembered } from './remembered.ts';
import stringWidth from './string-width.ts';

/** The bundle puts this in the place of Ink's own, which remembers every text that it has ever measured. */
export default remembered((text): { width: number; height: number } => {
  const lines = text === '' ? [] : text.split('\n');
  return { width: Math.max(0, ...lines.map(stringWidth)), height: lines.length };
});
