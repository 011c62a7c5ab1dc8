# This file makes bench/ a root of its own, so that its peers stay out of Parlour's install.
ignoreScripts: true
updateNotifier: false
