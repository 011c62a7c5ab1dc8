import { byEnding } from '../endings';

export const plurals = byEnding([
  // These have no plural, or none that is used. A made-up one would lie within honest words.
  [/^(?:auto|moto|foto|radio|video|euro|stereo|metro|cinema|gorilla|panda|koala|boa|cacao)$/],
  [/^(?:olio|panna|sale|pepe|latte|miele|riso|burro|aglio|aceto|fieno|rame|oro|aria|neve|lava)$/],
  [/^uovo$/, 'uova'],
  [/^uomo$/, 'uomini'],
  [/^bue$/, 'buoi'],
  [/^(man|al|arm)[oa]$/, '$1i'],
  [/^(dit|oss|lenzuol|labbr|corn)o$/, '$1a', '$1i'],
  [/^(bracci|ginocchi|cigli)o$/, '$1a'],
  [/(amm|em|giam|plom|net|ist)a$/, '$1i', '$1e'],
  [/([cg])a$/, '$1he'],
  [/([^aeiou][cg])ia$/, '$1e'],
  [/([cg])ia$/, '$1ie', '$1e'],
  [/a$/, 'e'],
  [/(...ic|sparag)o$/, '$1i', '$1hi'],
  [/([cg])o$/, '$1hi'],
  [/i?o$/, 'i'],
  [/([^i])e$/, '$1i'],
]);
