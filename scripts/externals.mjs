/**
 * An esbuild plugin: the workspace's own code goes into the bundle, and all else stays an import.
 * @param {object} options
 * @param {Record<string, string>} [options.only] The root's dependencies, if no others may be used.
 * @param {boolean} [options.dropUnused] Leaves out an import from which nothing is used.
 * @returns {import('esbuild').Plugin}
 */
export function dependenciesStayOutside({ only, dropUnused = false }) {
  return {
    name: 'dependencies',
    setup(build) {
      build.onResolve({ filter: /^[^./]/ }, ({ path, kind }) => {
        if (kind === 'entry-point' || path.startsWith('@parlour/')) return undefined;
        const [name = ''] = /^(@[^/]+\/)?[^/]+/.exec(path) ?? [];
        if (only && !path.startsWith('node:') && !(name in only)) {
          return { errors: [{ text: `Add ${name} to the root package's dependencies.` }] };
        }
        return { external: true, sideEffects: !dropUnused };
      });
    },
  };
}
