/** An ending, and what takes its place. The first rule that fits a word is the one for it. */
export type Endings = readonly (readonly [ending: RegExp, ...replacements: string[]])[];

export function byEnding(rules: Endings): (word: string) => string[] {
  return (word) => {
    const rule = rules.find(([ending]) => ending.test(word));
    if (!rule) return [];
    const [ending, ...replacements] = rule;
    return replacements.map((replacement) => word.replace(ending, replacement));
  };
}
