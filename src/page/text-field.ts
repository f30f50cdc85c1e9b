/** A real text field, over the screen. Only there does a phone offer its keyboard, pasting and copying. */
export class TextField {
  constructor(
    private readonly element: HTMLTextAreaElement,
    onEnter: (text: string) => void,
  ) {
    element.addEventListener('blur', () => this.close());
    element.addEventListener('keydown', ({ key }) => key === 'Escape' && this.close());
    const enter = (): void => {
      this.close();
      onEnter(`${element.value.trim()}\n`);
    };
    // Phones don't all report Enter as a key, but they all ask to insert its line break.
    element.addEventListener('beforeinput', (event) => {
      if (event.inputType !== 'insertLineBreak') return;
      event.preventDefault();
      enter();
    });
    // A pasted card has several lines, and needs no Enter.
    element.addEventListener('input', () => element.value.includes('\n') && enter());
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  askFor(label: string): void {
    this.element.placeholder = label;
    this.open('', false);
  }

  offerToCopy(text: string): void {
    this.open(text, true);
    this.element.select();
  }

  close(): void {
    this.element.hidden = true;
  }

  private open(text: string, readOnly: boolean): void {
    Object.assign(this.element, { value: text, readOnly, hidden: false });
    this.element.focus();
  }
}
