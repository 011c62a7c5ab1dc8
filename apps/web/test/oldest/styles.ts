import postcss, { type Declaration, type Node } from 'postcss';
import parseSelector from 'postcss-selector-parser';
import parseValue from 'postcss-value-parser';
import { childrenOf, DATA, isMissing, OLDEST } from './compatibility';

const { properties, selectors, types, 'at-rules': atRules } = DATA.css;

/** MDN files functions under their type, and some units under a family. */
const FUNCTIONS = Object.fromEntries([
  ...childrenOf(types).flatMap(([, type]) => childrenOf(type)),
  ...childrenOf(types),
]);
const FAMILIES = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^sv/, 'viewport_percentage_units_small'],
] as const;

/** An old browser skips what is inside these, or needs it and knows it. */
function isGuarded({ parent }: Node): boolean {
  if (!parent) return false;
  const { name, params } = parent;
  return name === 'container' || (name === 'supports' && !/^not/.test(params)) || isGuarded(parent);
}

/** As in `overflow: hidden; overflow: clip`. With a variable, a browser cannot tell in time that it must. */
function fallsBack(declaration: Declaration): boolean {
  const { prop, value } = declaration;
  const before = declaration.prev();
  return before?.type === 'decl' && before.prop === prop && !`${prop}${value}`.includes('--');
}

function newInDeclaration({ prop, value, parent }: Declaration) {
  const found: string[] = [];
  const prefixes = ['-webkit-', '-moz-'].filter((prefix) =>
    parent!.some((other) => other.prop === prefix + prop),
  );
  if (isMissing(properties[prop], OLDEST, prefixes)) return [prop];
  parseValue(value).walk(({ type, value: word }) => {
    if (type === 'function' && isMissing(FUNCTIONS[word])) found.push(`${word}()`);
    if (type !== 'word') return;
    const { unit = '' } = parseValue.unit(word) || {};
    const family = FAMILIES.find(([start]) => start.test(unit))?.[1];
    if (isMissing(types.length[family ?? unit])) found.push(unit);
    const prefixed = parent!.some((other) => other.prop === prop && other.value === `-moz-${word}`);
    const keyword = properties[prop]?.[word] ?? types.global_keywords[word];
    if (isMissing(keyword, OLDEST, [...prefixes, ...(prefixed ? ['-moz-'] : [])]))
      found.push(`${prop}: ${word}`);
  });
  return found;
}

function newInSelector(selector: string) {
  const found: string[] = [];
  parseSelector((list) =>
    list.walk((node) => {
      if (node.type === 'nesting') found.push('nesting');
      if (node.type !== 'pseudo') return;
      const name = node.value.replace(/^:+/, '');
      if (isMissing(selectors[name]) || /^-\w+-any$/.test(name)) found.push(node.value);
      if (name === 'not' && isMissing(selectors.not.selector_list)) {
        const complex = node.nodes.length > 1 || node.first.nodes.length > 1;
        if (complex) found.push(':not() of several');
      }
    }),
  ).processSync(selector);
  return found;
}

/** What a stylesheet uses, outside `@supports`, that an oldest browser lacks. */
export function newInStyles(css: string): string[] {
  const found: string[] = [];
  const sheet = postcss.parse(css);
  sheet.walk((node) => {
    if (isGuarded(node)) return;
    if (node.type === 'decl' && !fallsBack(node)) found.push(...newInDeclaration(node));
    if (node.type === 'atrule') {
      if (isMissing(atRules[node.name])) found.push(`@${node.name}`);
      if (node.name !== 'media') return;
      if (/[<>=]/.test(node.params) && isMissing(atRules.media.range_syntax)) found.push('a range');
      for (const [, name] of node.params.matchAll(/\((?:min-|max-)?([a-z-]+)/g))
        if (isMissing(atRules.media[name])) found.push(`@media (${name})`);
    }
    if (node.type === 'rule' && node.parent?.name !== 'keyframes') {
      if (node.parent?.type === 'rule') found.push('nesting');
      // The build puts the polyfill's form of such a rule before it.
      if (node.selector.includes(':has(') && node.prev()?.selector?.includes('[csstools-has-'))
        return;
      const each = node.selectors.map(newInSelector);
      found.push(...each.flat());
      // One selector that a browser does not know takes the whole rule with it.
      if (each.flat().length > 0 && each.some((faults) => faults.length === 0))
        found.push(`${each.flat()[0]} beside other selectors`);
    }
  });
  return [...new Set(found)];
}
