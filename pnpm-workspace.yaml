packages:
  - apps/*
  - packages/*
  - e2e
  - examples
  - prisma

# Prisma's install script downloads a native engine that Parlour does not use.
ignoreScripts: true
updateNotifier: false
# Otherwise @prisma/client's optional peer would pull Prisma's CLI into the root's dependencies.
resolvePeersFromWorkspaceRoot: false
dedupePeerDependents: false
