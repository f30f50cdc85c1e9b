/** A real text field, over the screen. Only there does a phone offer its keyboard, pasting and copying. */
export class TextField {
  constructor(
    private readonly element: HTMLTextAreaElement,
    onEnter: (text: string) => void,
  ) {
    element.addEventListener('blur', () => this.close());
    element.addEventListener('keydown', ({ key }) => key === 'Escape' && this.close());
    // Phones don't all report Enter as a key, but they all insert its line break. A pasted card has several.
    element.addEventListener('input', () => {
      const text = element.value;
      if (!text.includes('\n')) return;
      this.close();
      onEnter(`${text.trim()}\n`);
    });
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
