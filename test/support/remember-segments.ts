/**
 * Plain Ink splits every text of every frame into characters anew, which is a third of a frame's time. The answers
 * here are Node's own, remembered. Everything that the program loads splits by grapheme.
 */
const { segment } = Intl.Segmenter.prototype;
const known = new Map();

Intl.Segmenter.prototype.segment = function (text) {
  if (!known.has(text)) {
    const segments = segment.call(this, text);
    known.set(text, Object.assign([...segments], { containing: (index) => segments.containing(index) }));
  }
  return known.get(text);
};
