export function wholeNumber(flag: string, text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  console.error(`--${flag} must be a whole number, not "${text}".`);
  return process.exit(2);
}
