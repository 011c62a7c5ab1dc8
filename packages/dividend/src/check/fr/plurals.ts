import { byEnding } from '../endings';

export const plurals = byEnding([
  [/[sxz]$/],
  [/^oeil$/, 'yeux'],
  [/^ciel$/, 'cieux'],
  [/^(b|carnav|festiv|chac|rég|récit|narv|c)al$/, '$1als'],
  [/al$/, 'aux'],
  [/^(cor|ém|soupir|trav|vitr)ail$/, '$1aux'],
  [/([ae]u|ou)$/, '$1x', '$1s'],
  [/$/, 's'],
]);
