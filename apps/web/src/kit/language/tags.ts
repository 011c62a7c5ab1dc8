function baseOf(tag: string): string {
  return tag.toLowerCase().replace(/[-_].*/, '');
}

/** The first language wanted that is offered: for its region if it can be, or else for any. */
export function bestLanguage(wanted: readonly string[], offered: readonly string[]): string {
  const matches = wanted.map((tag) => {
    const kin = offered.filter((other) => baseOf(other) === baseOf(tag));
    const named = (name: string): string | undefined =>
      kin.find((other) => other.toLowerCase() === name);
    return named(tag.toLowerCase()) ?? named(baseOf(tag)) ?? kin[0];
  });
  return matches.find(Boolean) ?? 'en';
}

/** A language with the region that the browser has for it, if any: for dates. */
export function withRegion(language: string, wanted: readonly string[]): string {
  const regional = (tag: string): boolean => /^[a-z]{2,3}-[A-Z]{2}$/.test(tag);
  return wanted.find((tag) => regional(tag) && baseOf(tag) === language) ?? language;
}
