import { readCode } from '@parlour/room/code';
import { recall } from '@/kit/device/storage';
import { seatKey, type KeptSeat } from '@/kit/device/tables';
import { wantedLanguage } from '@/kit/language/language';
import { untilWords } from '@/kit/language/words';
import { idInAddress } from '@/shell/site/address';
import { dialAhead } from '@/table/use-connection';

/** Asks for the words and the room now, so that they travel while a slow phone is starting React. */
export function takeHeadStart(): void {
  const code = readCode(idInAddress());
  if (!code) return;
  dialAhead(code, recall<KeptSeat>(seatKey(code))?.token);
  void untilWords(wantedLanguage());
}
