packages:
  - apps/*
  - packages/*
  - e2e
  - examples
  - prisma

# Prisma's install script downloads a native engine that Parlour does not use.
ignoreScripts: true
updateNotifier: false
# Each package's peers come from its own dependencies, not from the root's or a sibling's.
resolvePeersFromWorkspaceRoot: false
dedupePeerDependents: false
