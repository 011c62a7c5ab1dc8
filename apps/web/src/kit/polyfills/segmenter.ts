// It finds graphemes only, not words or sentences.
import 'unicode-segmenter/intl-polyfill';
