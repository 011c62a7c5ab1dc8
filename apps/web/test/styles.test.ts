import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import postcss from 'postcss';
import parseSelector from 'postcss-selector-parser';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../src');

/** Whether some sibling in it, as in `p + *`, is given no tag, class or attribute. */
function hasNamelessSibling(selector: string): boolean {
  let found = false;
  parseSelector((parsed) =>
    parsed.walkCombinators((combinator) => {
      if (!['+', '~'].includes(combinator.value)) return;
      const named = ['tag', 'class', 'attribute'].includes(combinator.next()?.type);
      found ||= !named;
    }),
  ).processSync(selector);
  return found;
}

// For one such rule, Chromium restyles all of a parent whenever it gains or loses a child.
test('a rule for a sibling says what that sibling is', () => {
  const selectors = [];
  for (const name of readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.css')) continue;
    const sheet = postcss.parse(readFileSync(join(SOURCE, name), 'utf8'));
    sheet.walkRules((rule) => void selectors.push(...rule.selectors));
  }
  expect(selectors.filter((selector) => selector.includes(' + '))).not.toEqual([]);
  expect(selectors.filter(hasNamelessSibling)).toEqual([]);
});
