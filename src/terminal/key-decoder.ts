import { StringDecoder } from 'node:string_decoder';
import { idOf, type Key, type KeyName, LONGEST_PASTE } from '../../common/keys.ts';
import type { MouseEvent } from '../../common/mouse.ts';
import { extendedKey, modifiersIn } from './extended-keys.ts';

const BUTTONS: Readonly<Record<number, MouseEvent['button']>> = {
  0: 'left',
  2: 'right',
  64: 'wheelUp',
  65: 'wheelDown',
};

/** Reads a mouse report from what follows `ESC [`. `null` for any other button, a drag, or a click with a modifier. */
function mouseEventIn(sequence: string): MouseEvent | null {
  const found = /^<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
  const button = found && BUTTONS[Number(found[1])];
  return button ? { button, left: Number(found[2]) - 1, top: Number(found[3]) - 1, released: found[4] === 'm' } : null;
}

const ESC = 0x1b;
const BELL = 0x07;
const CTRL_C = 0x03;
const X10_MOUSE_BYTES = 3;
const LONGEST_PARAMETERS = 32;
/** Escape, and a key such as Alt-[, are told from the start of a sequence by the silence after them. */
const ESCAPE_WAIT_MS = 130;
/** Anything else unfinished is surely a sequence, so a slow link gets much longer. */
const SEQUENCE_WAIT_MS = 1000;
/** The rest of a paste must never act as keys. If its end is lost, Escape or Ctrl-C ends it sooner than this. */
const PASTE_WAIT_MS = 30_000;

const CONTROL_KEYS: Readonly<Record<number, KeyName>> = {
  8: 'backspace',
  9: 'tab',
  127: 'backspace',
};
/** The only control characters that a paste keeps. */
const PASTED_AS: Readonly<Record<string, string>> = { enter: '\n', tab: '\t' };
const LETTER_KEYS: Readonly<Record<string, KeyName>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'tab',
};
const TILDE_KEYS: Readonly<Record<number, KeyName>> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageUp',
  6: 'pageDown',
  7: 'home',
  8: 'end',
};

/** The keypad in application mode, by the letter after `ESC O`. */
const KEYPAD: Readonly<Record<string, string>> = Object.fromEntries(
  [...'jklmnopqrstuvwxyX'].map((letter, at) => [letter, '*+,-./0123456789='[at]]),
);

/** After an Escape each of these opens a sequence, and is also what Alt sends with that key. */
const OPENERS = '[O]P_';
/**
 * An opener and the next byte, as real sequences start. After any other byte, the opener was a key pressed with Alt.
 */
const OPENING = /^(\[[ -Z[a-d]|O[ \d;A-Za-dj-y]|\]\d|P[\d>!]|_G)$/;

/**
 * `lateEscape` and `lateOpener` come after an Escape or an opener was taken for a key because nothing followed it in
 * time. On a slow link the rest of its sequence may still arrive.
 */
type Mode =
  'text' | 'escape' | 'opener' | 'lateEscape' | 'lateOpener' | 'csi' | 'ss3' | 'string' | 'stringEscape' | 'skip';

/**
 * Turns a terminal's bytes into keys, one byte at a time, so a sequence may be cut anywhere. Function keys, old-style
 * mouse reports and every other unknown sequence give no key.
 *
 * Node's `emitKeypressEvents` won't do. It passes on mouse reports and terminals' replies as typed digits, loses the
 * keypad, and swallows the key after Escape and `O` or `[`. Filtering that out takes as much code as this.
 */
export class KeyDecoder {
  private mode: Mode = 'text';
  private opener = '';
  private parameters = '';
  /**
   * Late bytes that may be the rest of a sequence. They count as typed text unless they soon end as a sequence does.
   */
  private doubtful = '';
  private bytesToSkip = 0;
  private pasting = false;
  private pasted = '';
  /** An Escape came right before the key that is being read. */
  private alt = false;
  /** That Escape ended a read, so it was a key of its own. */
  private escapeWasAlone = false;
  private previousByte = 0;
  private readonly utf8 = new StringDecoder('utf8');
  private keys: Key[] = [];

  /** `isRelayed` if something between the keyboard and Trigal may deliver Escape and the next key together. */
  constructor(private readonly isRelayed: boolean) {}

  push(bytes: Uint8Array): Key[] {
    if (this.mode === 'escape') this.escapeWasAlone = true;
    for (const byte of bytes) {
      this.take(byte);
      this.previousByte = byte;
    }
    return this.keys.splice(0);
  }

  /** How long to wait for more bytes before calling `giveUp`; `null` when nothing is unfinished. */
  get patienceMs(): number | null {
    if ((this.mode === 'escape' || this.mode === 'opener' || this.doubtful) && !this.pasting) return ESCAPE_WAIT_MS;
    if (this.pasting)
      return this.previousByte === ESC || this.previousByte === CTRL_C ? SEQUENCE_WAIT_MS : PASTE_WAIT_MS;
    return this.mode === 'text' ? null : SEQUENCE_WAIT_MS;
  }

  giveUp(): Key[] {
    const mode = this.pasting ? 'text' : this.mode;
    const interrupts = this.pasting && this.previousByte === CTRL_C;
    this.mode = 'text';
    this.emitDoubtful();
    this.setPasting(false);
    if (interrupts) this.emit('ctrl-c');
    if (mode === 'escape') {
      this.emitEscapes();
      this.mode = 'lateEscape';
    } else if (mode === 'opener') {
      this.takeWithAlt(this.opener.charCodeAt(0));
      if ('[O'.includes(this.opener)) this.mode = 'lateOpener';
    }
    this.alt = false;
    return this.keys.splice(0);
  }

  /** `withAlt` is for a sequence that says so itself. */
  private emit(name: Key['name'] | undefined, text = '', withAlt = false): void {
    const key = name && { name, text };
    const isAlt = (withAlt || this.alt) && name !== 'ctrl-c';
    const afterEscape = this.alt && (this.isRelayed || this.escapeWasAlone) ? key : undefined;
    this.alt = false;
    this.escapeWasAlone = false;
    if (!key) return;
    if (!this.pasting) this.keys.push(isAlt ? { name: `alt-${idOf(key)}`, text: '', afterEscape } : key);
    else if (this.pasted.length <= LONGEST_PASTE) this.pasted += name === 'text' ? text : (PASTED_AS[key.name] ?? '');
  }

  /** The Escape just read is a key of its own, and so is one before it. */
  private emitEscapes(): void {
    const twice = this.alt;
    this.alt = false;
    this.emit('escape');
    if (twice) this.emit('escape');
  }

  private emitDoubtful(): void {
    for (const char of this.doubtful) this.emit('text', char);
    this.doubtful = '';
  }

  private setPasting(pasting: boolean): void {
    if (this.pasting && !pasting) {
      this.keys.push({ name: 'paste', text: this.pasted });
      this.pasted = '';
    }
    this.pasting = pasting;
  }

  private take(byte: number): void {
    const char = String.fromCharCode(byte);
    if (this.doubtful) this.extendDoubtful(char);
    const mode = byte === CTRL_C ? 'text' : this.mode;
    this.mode = 'text';
    switch (mode) {
      case 'text':
        this.takeText(byte);
        break;
      case 'escape':
        this.takeAfterEscape(byte);
        break;
      case 'opener':
        this.takeAfterOpener(byte);
        break;
      case 'lateEscape':
      case 'lateOpener':
        this.takeLate(byte, mode);
        break;
      case 'csi':
      case 'ss3':
        this.takeInSequence(byte, mode);
        break;
      case 'string':
        if (byte === ESC) this.mode = 'stringEscape';
        else if (byte >= 0x20) this.mode = 'string';
        else if (byte !== BELL) this.takeText(byte);
        break;
      case 'stringEscape':
        if (char !== '\\') this.takeAfterEscape(byte);
        break;
      case 'skip':
        if (--this.bytesToSkip > 0) this.mode = 'skip';
        break;
    }
  }

  private takeText(byte: number): void {
    // Bytes that are not UTF-8 come out as the replacement character, which a name then refuses with the cause.
    for (const char of byte >= 0x80 ? this.utf8.write(Buffer.of(byte)) : this.utf8.end())
      if (!/\p{Cc}/u.test(char)) this.emit('text', char);
    if (byte >= 0x80) return;
    if (byte === ESC) this.mode = 'escape';
    else if (byte === 0x0a && this.previousByte === 0x0d) return;
    else if (byte === 0x0a || byte === 0x0d) this.emit('enter', '\r');
    else if (byte in CONTROL_KEYS) this.emit(CONTROL_KEYS[byte]);
    else if (byte >= 0x20) this.emit('text', String.fromCharCode(byte));
    else if (byte >= 1 && byte <= 26) this.emit(`ctrl-${String.fromCharCode(byte + 0x60)}`);
  }

  private takeWithAlt(byte: number): void {
    // Option sends Escape before an arrow's own sequence, so it takes three Escapes in a row to know that the first was
    // the Escape key.
    if (this.alt) {
      this.alt = false;
      this.emit('escape');
    }
    this.alt = true;
    this.takeText(byte);
  }

  private takeAfterEscape(byte: number): void {
    this.opener = String.fromCharCode(byte);
    this.parameters = '';
    if (OPENERS.includes(this.opener)) this.mode = 'opener';
    else this.takeWithAlt(byte);
  }

  private takeAfterOpener(byte: number): void {
    if (!OPENING.test(this.opener + String.fromCharCode(byte))) {
      this.takeWithAlt(this.opener.charCodeAt(0));
      this.takeText(byte);
    } else if (this.opener === '[') this.takeInSequence(byte, 'csi');
    else if (this.opener === 'O') this.takeInSequence(byte, 'ss3');
    else {
      this.mode = 'string';
      this.alt = false;
    }
  }

  /** An arrow's late letter can't be told from that capital typed after Alt-[, and is taken for the arrow. */
  private takeLate(byte: number, mode: 'lateEscape' | 'lateOpener'): void {
    const char = String.fromCharCode(byte);
    this.parameters = '';
    if (mode === 'lateEscape' && char === '[') {
      this.doubtful = char;
      this.mode = 'csi';
    } else if (mode === 'lateOpener' && /[\d<A-D]/.test(char)) {
      this.doubtful = char;
      this.takeInSequence(byte, 'csi');
    } else this.takeText(byte);
  }

  private extendDoubtful(char: string): void {
    const fits = /[\d;<A-Z[~]/.test(char) || (char === 'm' && this.parameters.startsWith('<'));
    if (fits && this.doubtful.length < LONGEST_PARAMETERS) this.doubtful += char;
    else {
      this.emitDoubtful();
      this.mode = 'text';
    }
  }

  private takeInSequence(byte: number, mode: 'csi' | 'ss3'): void {
    const char = String.fromCharCode(byte);
    // rxvt ends its shifted keys with `$`, which is otherwise a middle byte.
    const shiftedRxvt = char === '$' && /^\d+$/.test(this.parameters);
    if (byte < 0x20 || byte > 0x7e) this.takeText(byte);
    else if (byte < 0x40 && !shiftedRxvt) {
      if (this.parameters.length < LONGEST_PARAMETERS) this.parameters += char;
      this.mode = mode;
    } else if (mode === 'csi') this.finishCsi(char);
    else if (char === 'M') this.emit('enter', '\r');
    else if (char in KEYPAD) this.emit('text', KEYPAD[char]);
    else this.emit(LETTER_KEYS[char], `\x1b[${char}`);
  }

  private finishCsi(final: string): void {
    const sequence = this.parameters + final;
    this.doubtful = '';
    this.escapeWasAlone &&= this.alt;
    if (this.alt && /^(<|200~|[IO]$)/.test(sequence)) {
      this.alt = false;
      this.emit('escape');
    }
    if (sequence.startsWith('<')) {
      const mouse = mouseEventIn(sequence);
      if (mouse && !this.pasting) this.keys.push({ name: 'mouse', text: '', mouse });
      return;
    }
    if (sequence === 'I' || sequence === 'O') {
      if (!this.pasting) this.keys.push({ name: sequence === 'I' ? 'focusIn' : 'focusOut', text: '' });
    } else if (sequence === 'M' || sequence === '[') {
      // An old-style mouse report, or a function key of the Linux console: raw bytes follow.
      this.bytesToSkip = sequence === 'M' ? X10_MOUSE_BYTES : 1;
      this.mode = 'skip';
    } else if (sequence === '200~' || sequence === '201~') this.setPasting(sequence === '200~');
    else this.takeKeySequence(final);
    this.alt = false;
  }

  private takeKeySequence(final: string): void {
    const [first, second, third] = this.parameters.split(';');
    const modifiers = modifiersIn(second);
    if (modifiers.isRelease || !/^[\d:]*$/.test(first)) return;
    const isModifiedByXterm = final === '~' && first === '27' && third !== undefined;
    if (final === 'u' || isModifiedByXterm) {
      const key = extendedKey(isModifiedByXterm ? third : first, modifiers);
      this.emit(key?.name, key?.text, modifiers.alt);
    } else if (final === '~') this.emit(TILDE_KEYS[Number(first)], '', modifiers.alt);
    else if (Number(first) <= 1 && third === undefined) this.emit(LETTER_KEYS[final], `\x1b[${final}`, modifiers.alt);
  }
}
