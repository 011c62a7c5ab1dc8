import cssHasPseudo from 'css-has-pseudo/browser';

/** The attributes that stylesheets name inside `:has()`, which the build finds. */
declare const WATCHED_ATTRIBUTES: string[];

cssHasPseudo(document, { observedAttributes: WATCHED_ATTRIBUTES });
