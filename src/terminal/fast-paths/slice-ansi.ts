/** slice-ansi takes 15 ms to load, and is needed only to cut a text that doesn't fit. */
export default function sliceAnsi(text: string, start: number, end?: number): string {
  return (require('slice-ansi') as typeof import('slice-ansi')).default(text, start, end);
}
