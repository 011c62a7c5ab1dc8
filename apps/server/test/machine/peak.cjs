// Preloaded into a command, to print the most memory that it ever held, in MiB.
if (process.getBuiltinModule('node:worker_threads').isMainThread) {
  process.on('exit', () => console.error(`${process.resourceUsage().maxRSS / 1024}`));
}
