/** One device's part in a gesture, as WebDriver spells it. Both of its dialects take the same. */
export interface InputSource {
  type: 'pointer' | 'key' | 'wheel';
  id: string;
  parameters?: { pointerType: 'mouse' };
  actions: object[];
}

export interface Size {
  width: number;
  height: number;
}

/** What a browser must do to be played in. Sizes and positions are in CSS pixels. */
export interface Driver {
  goto(url: string): Promise<void>;
  /** The expression is a promise of a string. */
  evaluate(expression: string): Promise<string>;
  perform(source: InputSource): Promise<void>;
  resize(size: Size): Promise<void>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
  /** Uncaught errors, logged errors and breaches of the Content-Security-Policy, on any page so far. */
  faults(): Promise<string[]>;
}
