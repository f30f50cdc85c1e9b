import { type DOMElement, measureElement } from 'ink';
import { keyCalled } from '../../common/key-map.ts';
import { idOf, type Key } from '../../common/keys.ts';
import { edit } from '../../common/line-editing.ts';
import type { Target } from '../../common/mouse.ts';
import { type Offset, originOf, stageFor } from '../../common/stage.ts';
import { type Clickable, ClickablesContext } from '../../components/look.ts';
import { type Caret, CaretContext } from '../../components/Prompt.tsx';
import type { ColourDepth } from '../../components/theme.ts';
import { textForWidget } from '../core/input.ts';
import type { State } from '../core/state.ts';
import { keyMapOf, tableOf } from '../core/table.ts';
import type { Store } from '../store.ts';
import type { InkView } from '../terminal/ink-view.ts';
import { App, CrashBoundary } from './App.tsx';
import { Pointer } from './pointer.ts';

/** Ink gives a box's size but not its position, so this adds up its ancestors' offsets. */
function placeOf({ yogaNode, parentNode }: DOMElement): Offset {
  const { left, top } = parentNode ? placeOf(parentNode) : { left: 0, top: 0 };
  return { left: left + (yogaNode?.getComputedLeft() ?? 0), top: top + (yogaNode?.getComputedTop() ?? 0) };
}

function targetAt(boxes: ReadonlyMap<DOMElement, Clickable>, { left, top }: Offset): Target | undefined {
  for (const [box, clickable] of boxes) {
    const place = placeOf(box);
    const { width, height } = measureElement(box);
    const cell = { left: left - place.left, top: top - place.top };
    if (cell.left < 0 || cell.left >= width || cell.top < 0 || cell.top >= height) continue;
    const target = typeof clickable === 'function' ? clickable(cell) : clickable;
    if (target) return target;
  }
  return undefined;
}

/** Draws the store's state with Ink, and sends each key to the menu, the prompt or the reducer. */
export class Display {
  private readonly caretHolder: { current: Caret | null } = { current: null };
  private readonly clickables = new Map<DOMElement, Clickable>();
  private readonly pointer: Pointer;
  /** Text that has come since the last frame, and is not yet in the prompt. */
  private typedAhead = '';
  private drawn: { readonly state: State; readonly frame: string } | null = null;

  constructor(
    private readonly store: Store,
    private readonly ink: Pick<InkView, 'draw' | 'press'>,
    private readonly depth: ColourDepth,
    private readonly onCrash: (error: unknown) => void,
  ) {
    this.pointer = new Pointer(store, ({ left, top }) => {
      this.frame();
      const origin = originOf(store.state.terminal);
      return targetAt(this.clickables, { left: left - origin.left, top: top - origin.top });
    });
  }

  frame(): string {
    this.typeWhatCame();
    const { state, dispatch } = this.store;
    if (this.drawn?.state !== state) {
      const app = (
        <CrashBoundary onCrash={this.onCrash}>
          <CaretContext value={this.caretHolder}>
            <ClickablesContext value={this.clickables}>
              <App state={state} dispatch={dispatch} depth={this.depth} />
            </ClickablesContext>
          </CaretContext>
        </CrashBoundary>
      );
      this.drawn = { state, frame: this.ink.draw(app, stageFor(state.terminal).columns) };
    }
    return this.drawn.frame;
  }

  /** Where the prompt's cursor was in the last frame drawn. */
  get caret(): Offset | null {
    const caret = this.caretHolder.current;
    if (!caret) return null;
    const { left, top } = placeOf(caret.box);
    return { left: left + caret.left, top: top + caret.top };
  }

  press(pressed: Key, now = performance.now()): void {
    if (this.isTypedAhead(pressed)) {
      this.typedAhead += pressed.text;
      return;
    }
    this.typeWhatCame();
    if (pressed.name === 'focusIn' || pressed.name === 'focusOut') {
      this.pointer.noteFocus(pressed.name === 'focusIn', now);
      return;
    }
    if (pressed.mouse) {
      this.pointer.take(pressed.mouse, now);
      return;
    }
    const { state } = this.store;
    // Only a prompt has a use for Alt, in a few editing keys.
    if (pressed.afterEscape && !(tableOf(state).prompt && edit(state.line, pressed.name))) {
      this.press({ name: 'escape', text: '' });
      this.press(pressed.afterEscape);
      return;
    }
    const mapped = keyMapOf(state)[idOf(pressed)];
    const key = mapped === undefined ? pressed : keyCalled(mapped);
    const forWidget = textForWidget(state, key);
    if (forWidget !== null) {
      this.frame();
      this.ink.press(forWidget);
      if (key.name === 'enter') this.store.dispatch({ type: 'input', input: { type: 'enterTaken' } });
    } else {
      this.store.dispatch({ type: 'input', input: { type: 'key', key } });
    }
  }

  /** The widget needs a redraw for each character, which is too slow for an unbracketed paste. */
  private isTypedAhead(key: Key): boolean {
    const { state } = this.store;
    const isBetweenFrames = key.name === 'text' && this.drawn?.state !== state;
    return isBetweenFrames && tableOf(state).prompt !== undefined && textForWidget(state, key) !== null;
  }

  private typeWhatCame(): void {
    if (this.typedAhead === '') return;
    const before = this.store.state.line.before + this.typedAhead;
    this.typedAhead = '';
    this.store.dispatch({ type: 'input', input: { type: 'type', before } });
  }
}
