import dynamic from 'next/dynamic';

// It deals at random as it opens, so there is nothing to render ahead of time.
export default dynamic(async () => (await import('@/games/dividend/practice/practice')).Practice, {
  ssr: false,
});
