import { phraseSet, wordSet, type WordLists } from '../lexicon';
import { plurals } from './plurals';

const LEAD_INS = `
  o a os as um uma uns umas meu minha teu tua seu sua nosso nossa à às ao aos após até com
  como contra de d do da dos das dum duma desde durante em no na nos nas num numa entre para
  pra pro por pelo pela pelos pelas sem sob sobre junto perto próximo dentro fora acima abaixo
  debaixo embaixo atrás diante`;
const OTHER_SMALL_WORDS = `
  e ou nem mas se que quem quando onde enquanto me te lhe lo la los las ele ela eles elas eu
  tu você nós nele nela dele dela este esta isto esse essa isso não já muito mais menos todo
  toda todos todas cada algo é são está estão ser estar há tem ter faz fazer pode`;
const LOOKS = `
  vermelho vermelha amarelo amarela verde azul roxo roxa preto preta branco branca cinzento
  cinzenta marrom castanho dourado dourada prateado prateada redondo redonda quadrado quadrada
  oval retangular triangular cilíndrico cilíndrica comprido comprida pontudo pontuda brilhante
  listrado listrada metálico metálica`;
const BODY = `
  mão dedo pulso braço cotovelo ombro pescoço cabeça rosto olho orelha nariz boca lábio dente
  cintura perna joelho tornozelo pé cabelo`;
const PLACES = `
  cozinha escritório banheiro jardim garagem escola hospital praia parque oficina restaurante
  aeroporto fazenda biblioteca supermercado quintal`;

export const WORDS: WordLists = {
  leadIns: wordSet(LEAD_INS),
  sides: wordSet(`
    cima baixo lado frente fundo meio beira centro redor volta pé canto`),
  joiners: wordSet('de d do da dos das a à ao aos às'),
  smallWords: wordSet(`${LEAD_INS} ${OTHER_SMALL_WORDS}`),
  shortParts: wordSet('sol mão chá'),
  endings: wordSet('ante antes redor ador eira eiro inho inha'),
  looks: wordSet(LOOKS, plurals),
  body: wordSet(BODY, plurals),
  places: wordSet(PLACES, plurals),
  uses: wordSet(`
    serve servem usar cortar comer beber escrever limpar lavar medir cozinhar dormir`),
  setPhrases: phraseSet(`
    tapete vermelho, cruz vermelha, mar vermelho, casa branca, quadro branco, quadro preto,
    céu azul, área verde, áreas verdes, espaço verde, zona azul, mesa redonda, em pé, de pé`),
};
