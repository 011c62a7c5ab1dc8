import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkOf, type Order } from '../src/check';
import { loadCheck } from '../src/check/load';
import { LANGUAGES } from '../src/languages';
import { rhymesOf } from '../src/rhymes';
import { clues, verdict } from './verdict';

function each(name: string, expected: string, table: string, order: Partial<Order> = {}) {
  test.each(clues(table))(`${name}: in %s, for %s, “%s”`, (language, target, clue) => {
    expect(verdict(language, target, clue, order)).toBe(expected);
  });
}

describe('the check refuses', () => {
  each(
    'a plural',
    'clue-spells-target',
    `
    en: mouse = mice; dormouse = dormice; leaf = leaves; deck of cards = decks of cards
    es: lápiz = lápices; botón = botones; autobús = autobuses; nuez = cascanueces
    es: cepillo de dientes = cepillos de dientes; cinta métrica = cintas métricas; sartén = sartenes
    fr: cheval = chevaux; vitrail = vitraux; œil = yeux; pomme de terre = pommes de terre; cerf-volant = cerfs-volants
    de: Buch = Bücher | Buecher | Bücherregal; Apfel = Äpfel | Aepfel; Maus = Mäuse; Kaktus = Kakteen; Topf = Kochtöpfe
    de: Glas = Weingläser; Ofen = Öfen; Pizza = Pizzen; Handtuch = Handtücher; Nagel = Fingernägel
    it: chiave = chiavi | portachiavi; uovo = uova; ago = aghi; barca = barche; specchio = specchi; arancia = arance
    it: carta di credito = carte di credito; macchina fotografica = macchine fotografiche; valigia = valigie | valige
    pt: botão = botões; pão = pães; anel = anéis; lençol = lençóis; trem = trens; funil = funis; jornal = jornais
    pt: escova de dentes = escovas de dentes; automóvel = automóveis`,
  );

  each(
    'the spelling, however it is written',
    'clue-spells-target',
    `
    es: muñeca = M U Ñ E C A | mu-ñe-ca; vela = VÉLA
    fr: échelle = É C H E L L E; œuf = oeuf; brosse à dents = brosse-à-dents; boucle d’oreille = boucle d'oreille
    de: Löffel = L o e f f e l | Teeloeffel; Loeffel = Löffel; Fuß = FUSS | FUẞ; Fass = Faß; Tasse = Tässe
    it: ombrello = om brel lo
    pt: maçã = m.a.ç.ã
    en: かさ = カサ | ｶｻ; كتاب = کتاب | كِتَاب | كـتـاب; كرسي = کرسی; أرنب = ارنب; מלך = מלכים; 우산 = 우산을`,
  );

  each(
    'a hint',
    'clue-spelling-hint',
    `
    en: stapler = it has seven letters | a five-letter word | seven characters | initial S | spelled with a p
    en: stapler = office tool that rhymes with maple | anagram of plaster; map = Pam backwards; apple = starts with A
    en: tape measure = initials are TM | initials T.M.
    es: grapadora = empieza por g | Empieza con la letra G | termina en a | nueve letras | siete letras | tiene 9 letras
    es: grapadora = rima con lavadora | la primera letra es la g | cuatro sílabas | empieza por gra | starts with g
    fr: agrafeuse = commence par A | ça commence par un a | se termine par e | sept lettres | mot de neuf lettres
    fr: agrafeuse = rime avec tondeuse | première lettre : A | s'écrit avec un f; stylo = S est la première lettre
    de: Tacker = beginnt mit T | fängt mit einem T an | endet auf r | sechs Buchstaben | hat fünf Buchstaben
    de: Tacker = reimt sich auf Acker | Anfangsbuchstabe T | der erste Buchstabe ist ein T | T am Anfang | zwei Silben
    de: Tacker = Wort, das mit T beginnt | das sich auf Acker reimt | Acker reimt sich darauf
    it: ombrello = inizia con la O | comincia per o | finisce in llo | otto lettere | fa rima con martello | tre sillabe
    pt: martelo = começa com M | começa pela letra m | termina em o | sete letras | tem 7 letras | rima com castelo`,
  );
});

describe('the check warns of', () => {
  each(
    'the spelling but for the target’s accents',
    'spelling',
    `
    fr: dé = table de jeu; échelle = echelles
    de: Löffel = Loffel | Teeloffel
    es: lámpara = lampara; muñeca = muneca
    pt: maçã = maca`,
  );
  each('the spelling backwards', 'spelling', 'en: stapler = relpats');
  each(
    'a stem',
    'stem',
    `
    en: ruler = ruling; rolling pin = rolls dough
    es: grapadora = pone grapas; regadera = regar; peine = peinar
    fr: agrafeuse = met des agrafes; arrosoir = arroser
    de: Wecker = weckt; Bohrer = bohren; Säge = sägt
    it: lavatrice = lavare; pettine = pettinare
    pt: grampeador = grampear; apito = apitar`,
  );
  each(
    'a part of a compound',
    'compound',
    `
    en: teapot = tea; doormat = door; 雨傘 = 傘
    es: sacacorchos = corcho; parabrisas = brisa
    fr: parapluie = pluie
    de: Zahnbürste = Zähne; Taschenlampe = Tasche; Sanduhr = Uhr
    it: asciugamano = mani
    pt: girassol = sol`,
  );
  each(
    'one word of several',
    'word',
    `
    en: T-shirt = shirt
    es: cepillo de dientes = un diente
    fr: grille-pain = du pain
    it: carta di credito = carte
    pt: guarda-chuva = chuva`,
  );
  each(
    'initials',
    'initial',
    `
    en: tape measure = TM; apple = big A
    fr: serpent = S comme Suzanne`,
  );
  each(
    'what may be a hint',
    'hint',
    `
    en: compass = four letters; hammer = ends in a T; box = holds three letters; stapler = has the letter p
    fr: agrafeuse = finit en -euse
    es: martillo = empieza por eme`,
  );
  each('a rhyme', 'rhyme', 'en: pocket = locket; pillow = willows');

  const where = { channel: 'where' } as const;
  each(
    'a colour in WHERE',
    'looks',
    `
    es: taza = roja
    fr: tasse = bleues
    de: Tasse = grün
    it: tazza = bianche
    pt: xícara = azuis`,
    where,
  );
  each(
    'a body part in WHERE',
    'body',
    `
    en: ring = left hand
    es: anillo = en el dedo
    fr: bague = au doigt
    de: Schuh = an den Füßen
    it: anello = sulle dita
    pt: anel = nas mãos`,
    where,
  );
  each(
    'a place in LOOK',
    'place',
    `
    es: taza = de cocina
    fr: tasse = cuisine
    de: Tasse = Küche
    it: tazza = cucina
    pt: xícara = cozinha`,
    { channel: 'look' },
  );
  each(
    'a guessed count of words',
    'length',
    `
    en: 傘 = 丸くて大きい黒い布と長い棒; ร่ม = ผ้าสีดำกลมใหญ่มาก`,
    { channel: 'look' },
  );
});

describe('the check says nothing about', () => {
  each(
    'another letter',
    'clean',
    `
    es: mono = con moño; caña = una cana; uña = una lima
    de: Hut = in der Hütte; Kuchen = Küche | Küchentisch; Eis = weiß | heiß; Reis = reißen
    en: かき = かぎ`,
  );
  each(
    'a likeness by chance',
    'clean',
    `
    en: carpet = pet hair in the car; rake = make a pile; pot = top shelf; tin can = you can open it
    es: pala = un palo; tostadora = dora el pan; martillo = en el mar
    fr: couteau = dans l'eau; dé = des points | demande du courage; lampe = on l'allume
    de: Uhr = nicht berühren; Schaf = beim Schäfer
    it: olio = sul tavolino; radio = sui gradini
    pt: ovo = frita-se; óculos = usa-o`,
  );
  each(
    'honest talk of letters, starts and ends',
    'clean',
    `
    en: pen = write rhymes with it; keyboard = twenty six letters; drain = starts with U-bend
    es: tiza = se escribe con ella; coche = empieza con una llave; lápiz = termina en punta
    fr: livre = on commence par l'ouvrir; trombone = attache deux lettres
    de: Auto = startet mit einem Schlüssel
    it: lavatrice = inizia con l'acqua
    pt: aspirador = acaba com a sujeira`,
  );
  each(
    'a place that is named after something else',
    'clean',
    `
    en: comb = hair salon; rug = foot of bed; gown = red carpet; pen = writing desk; hay = metal workshop
    es: alfombra = pie de cama; moto = boca de metro
    fr: clé = sac à main; vase = salle à manger
    de: Baum = im Grünen
    it: abito = tappeto rosso
    pt: chinelo = pé da cama`,
    { channel: 'where' },
  );
});

describe('in Futures', () => {
  const where = { channel: 'where', mode: 'futures' } as const;
  each(
    'one word may have others leading up to it, or be a joined name',
    'clean',
    `
    en: vase = in the kitchen | next to the sink | on top of a cupboard | chest of drawers | outside
    es: taza = en la cocina | cuarto de baño | al lado de la sala de estar | debajo del fregadero
    fr: savon = salle de bain | dans la salle d’attente | à l'école | boîte aux lettres | à l'intérieur d'une voiture
    de: Tasse = in der Küche | auf dem Schreibtisch
    it: tazza = nella sala da pranzo | vicino al lavello | sala d'attesa | all'ingresso
    pt: prato = na sala de jantar | em cima da mesa`,
    where,
  );
  each(
    'a second word is refused',
    'clue-too-many-words',
    `
    en: mop = kitchen floor | top shelf | in the living room | kitchen or hall | desk, of course
    es: taza = cocina grande | cuarto de baño grande | mesa de sala de estar
    fr: savon = salle d'attente vide
    de: Tasse = kleine Küche
    it: tazza = cucina e bagno
    pt: prato = mesa posta`,
    where,
  );

  test('LOOK is one word too and DO seven, while Classic counts every word', () => {
    const count = (order: Omit<Order, 'target'>) =>
      checkOf('es').countWords('con forma de pera', { ...order, target: 'bombilla' });
    expect(count({ channel: 'look', mode: 'futures' })).toBe(1);
    expect(count({ channel: 'do', mode: 'futures' })).toBe(4);
    expect(count({ channel: 'look', mode: 'classic' })).toBe(4);
  });

  test('the refusal gives the limit and the count', () => {
    expect(checkOf('en').whyBad('in the living room', { ...where, target: 'sofa' })).toMatchObject({
      message: 'WHERE takes one word, and this has 2.',
      params: { channel: 'WHERE', most: 1, words: 2 },
    });
  });
});

test('a hint is quoted as it was typed', () => {
  const order = { channel: 'do', mode: 'classic', target: 'Tacker' } as const;
  expect(checkOf('de').whyBad('heftet, Fängt mit T an', order)?.params).toEqual({
    word: 'Fängt mit T',
  });
});

test('only English has rhymes', () => {
  expect(rhymesOf('pan')).toContain('van');
  expect(rhymesOf('pan', 'es')).toBe('');
});

describe.each(LANGUAGES)('the check of %s', (language) => {
  const check = checkOf(language);

  test('is the one that a page loads', async () => {
    expect(await loadCheck(language)).toBe(check);
  });

  test('refuses any target as its own clue, and quotes only what was typed', () => {
    const letters = fc.stringMatching(/^[a-zßñéüœçãשםかカ傘ёİ]{1,6}$/);
    const target = fc.array(letters, { minLength: 1, maxLength: 3 }).map((all) => all.join(' '));
    fc.assert(
      fc.property(target, fc.string({ unit: 'grapheme', maxLength: 20 }), (target, text) => {
        const order = { channel: 'do', mode: 'classic', target, rhymes: '' } as const;
        expect(check.whyBad(target, order)?.reason).toBe('clue-spells-target');
        for (const { word } of check.warnings(text, order)) expect(text).toContain(word);
      }),
    );
  });
});

// Quadratic work on any of these would outlast the test's time limit many times over.
test.each(['a ', 'de ', 'a-', '1.', 'A.', '傘', "l'"])('reads 100,000 of “%s”', (piece) => {
  const order = { channel: 'where', mode: 'futures', target: 'a', rhymes: '' } as const;
  const check = checkOf('fr');
  const text = piece.repeat(100_000);
  expect(check.whyBad(text, order)?.reason).toBe('clue-too-long');
  expect(check.warnings(text, order)).toEqual([]);
  expect(check.countWords(text, order)).toBeGreaterThan(0);
});
