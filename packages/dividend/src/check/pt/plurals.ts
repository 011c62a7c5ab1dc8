import { byEnding } from '../endings';

export const plurals = byEnding([
  [/(^p|^c|capit|alem)ão$/, '$1ães'],
  [/(^m|^gr|^ch|irm|órg|sót)ão$/, '$1ãos'],
  [/ão$/, 'ões'],
  [/m$/, 'ns'],
  [/([áéíóú].*)[ei]l$/, '$1eis'],
  [/^[gm]el$/],
  [/el$/, 'éis', 'eis'],
  [/ol$/, 'óis'],
  [/il$/, 'is'],
  [/([au])l$/, '$1is'],
  [/ês$/, 'eses'],
  [/([rz])$/, '$1es'],
  [/([^sx])$/, '$1s'],
]);
