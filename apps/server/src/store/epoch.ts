// Times cross to and from the database as epoch milliseconds. Prisma's `Date`s do so as text without
// an offset, which is hours off unless the session's time zone is UTC.

export function timeFrom(millis: string): string {
  return `to_timestamp((${millis})::float8 / 1000)`;
}

export function millisOf(column: string): string {
  return `round(extract(epoch FROM ${column}) * 1000)::float8`;
}
