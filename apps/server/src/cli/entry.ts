#!/usr/bin/env node
// Nothing is imported before this check: some dependencies `require` ES modules, and where Node
// cannot do that they fail as they load.
if ('require_module' in process.features && process.features.require_module) {
  await import('./main');
} else {
  console.error(
    `parlour: Parlour needs Node 22.12 or later, or 20.19, and this is ${process.version}. ` +
      'Get a newer one from https://nodejs.org.',
  );
  process.exitCode = 1;
}

export {};
