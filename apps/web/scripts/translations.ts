import { inWords, placeholdersOf, usesIn, type Locales, type Messages } from './locales';

export const ENGLISH = 'en';

/** A noun has a `plain` form in every language, and any others that a language gives it. */
const NOUN_FORM = /^(nouns\..+\.)([^.]+)$/;

/** `pt-BR` need only hold what differs from `pt`, if that is there. */
function ownOrInherited({ areas }: Locales, language: string, area: string): Messages {
  const [base = language] = language.split('-');
  return { ...areas[base]?.[area], ...areas[language]?.[area] };
}

/** A form counts once a second noun has it, so that one misspelling does not blame all the rest. */
function formsOf(locales: Locales, language: string): Set<string> {
  const keys = Object.keys(locales.areas[ENGLISH] ?? {}).flatMap((area) =>
    Object.keys(ownOrInherited(locales, language, area)),
  );
  const forms = keys.flatMap((key) => NOUN_FORM.exec(key)?.[2] ?? []);
  return new Set(forms.filter((form, index) => forms.indexOf(form) < index));
}

/** Why a message cannot stand for this English one. `{room_dative}` counts as `{room}`. */
function whyUnfit(message: string, english: string, forms: Set<string>): string | null {
  let own;
  try {
    own = placeholdersOf(message);
  } catch (error) {
    return `is not well-formed ICU: ${inWords((error as Error).message)}`;
  }
  const given = placeholdersOf(english);
  const unused = new Set(given.keys());
  for (const [placeholder, kind] of own) {
    const [name = '', form] = placeholder.split('_');
    if (!given.has(name)) return `has {${placeholder}}, and the English does not`;
    if (form && !forms.has(form)) return `asks for the form "${form}", which no noun has`;
    const shownPlainly = kind === 'text' && given.get(name) === 'number';
    if (kind !== given.get(name) && !shownPlainly) return `takes {${name}} for a ${kind}`;
    unused.delete(name);
  }
  if (unused.size === 0) return whyUnreachable(message, english);
  const lacking = [...unused].map((name) =>
    given.get(name) === 'tag' ? `<${name}>` : `{${name}}`,
  );
  const escaped = /'[{<]/.test(message)
    ? ': a straight apostrophe hides what follows it, so write ’'
    : '';
  return `lacks ${lacking.join(', ')}${escaped}`;
}

const PLURAL_CASE = /^(zero|one|two|few|many|other|=\d+)$/;

/** A case that was translated would never be chosen. Those of a noun's own forms are the language's. */
function whyUnreachable(message: string, english: string): string | null {
  const known = usesIn(english);
  for (const { name, kind, cases } of usesIn(message)) {
    const inEnglish = known.filter((use) => use.name === name).flatMap((use) => use.cases);
    const odd = cases.find((each) =>
      kind === 'number'
        ? !PLURAL_CASE.test(each)
        : inEnglish.length > 0 && !inEnglish.includes(each),
    );
    if (odd)
      return `has the case "${odd}" for {${name}}, which is never chosen: keep the English one`;
  }
  return null;
}

export interface Translation {
  /** Every message that English has: in English where the language's own is missing or unfit. */
  readonly messages: Messages;
  readonly faults: readonly string[];
}

export function translate(locales: Locales, language: string, area: string): Translation {
  const english = locales.areas[ENGLISH]?.[area] ?? {};
  const own = ownOrInherited(locales, language, area);
  const forms = formsOf(locales, language);
  const messages = { ...english };
  const faults: string[] = [];
  const [base = language] = language.split('-');
  const otherForms = Object.keys(english).flatMap((key) => {
    const noun = NOUN_FORM.exec(key)?.[1];
    return noun ? [...forms].map((form) => noun + form) : [];
  });
  for (const key of new Set([...Object.keys(english), ...otherForms, ...Object.keys(own)])) {
    const [message, source] = [own[key], english[key.replace(NOUN_FORM, '$1plain')]];
    let fault: string | null = 'is missing';
    if (source === undefined) fault = 'is not in the English';
    else if (!(key in english) && !otherForms.includes(key))
      fault = 'is a form that no other noun has';
    // A form such as a gender need not mention all that the plain form does.
    else if (message) fault = whyUnfit(message, source, forms);
    if (fault?.startsWith('lacks') && !(key in english)) fault = null;
    // A region's faults are its own: what it inherits is reported once, for its language.
    const folder =
      key in (locales.areas[language]?.[area] ?? {}) || !locales.areas[base] ? language : base;
    if (fault) faults.push(`locales/${folder}/${area}.json: ${key} ${fault}`);
    else if (message) messages[key] = message;
  }
  return { messages, faults };
}

export function faultsIn(locales: Locales): string[] {
  const faults = Object.entries(locales.areas).flatMap(([language, areas]) =>
    Object.keys({ ...locales.areas[ENGLISH], ...areas }).flatMap((area) =>
      Object.keys(ownOrInherited(locales, language, area)).length === 0
        ? [`locales/${language.split('-')[0]}/${area}.json is missing`]
        : translate(locales, language, area).faults,
    ),
  );
  return [...new Set(faults)];
}
