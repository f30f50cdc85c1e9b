/**
 * Plain Ink splits every text of every frame into characters anew, which is a third of a frame's time. The answers
 * here are Node's own, remembered. Everything that the program loads splits by grapheme.
 */
const split = Intl.Segmenter.prototype.segment;
const known = new Map();

Intl.Segmenter.prototype.segment = function (text) {
  if (!known.has(text)) {
    const parts = Array.from(split.call(this, text), ({ segment, index }) => ({ segment, index }));
    known.set(text, Object.assign(parts, { containing: (index) => split.call(this, text).containing(index) }));
  }
  return known.get(text);
};
