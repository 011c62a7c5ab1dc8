import type { NextConfig } from 'next';

const config: NextConfig = {
  output: 'export',
  reactStrictMode: true,
  poweredByHeader: false,
  devIndicators: false,
  // `npm test` checks the types; a first `npm start` should not wait for that.
  typescript: { ignoreBuildErrors: true },
  transpilePackages: ['client', 'clue', 'dividend', 'engine', 'protocol', 'room'].map(
    (name) => `@parlour/${name}`,
  ),
};

export default config;
