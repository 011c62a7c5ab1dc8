import type { Jotting } from '../notes';
import { cellText, type Row } from '../row';

/** A line of text once what is around it, and is no part of any layout, has been taken off. */
export interface Line {
  /** Empty for a divider, as for an empty line. */
  readonly text: string;
  /** It is not there for the eye: it neither holds anything nor parts its neighbours. */
  readonly isSkipped?: true;
  readonly role?: Row['role'];
}

const EXCEL_DELIMITER_LINE = /^"?sep=.?"?[,;\t ]*$/i;
/** A spreadsheet's empty row, a rule across the page, or the fence of text pasted from a chat. */
const DIVIDER =
  /^(?:[-,;|:\s]*|\s*(?:[-=_*~+#|·•.—–⸻\u2500-\u257F]\s*){3,}|[—–⸻]+|(?:```|~~~)[a-z]*\s*)$/;
/** The rule under the header of a Markdown or drawn table. */
const TABLE_RULE = /^(?=.*[-=─])(?=.*[|+┼])[-=:|+\u2500-\u257F\s]+$/;
/** A Markdown heading is one too, unless it holds a whole board. */
const COMMENT =
  /^\s*(?:(?:#|#{2,6}(?!(?:[^,]*,){4})) +[^\s,;|]|\/\/|\/\*|<!--|#!|#\p{L}+ \p{L}+ |%{1,2} [^\s,;|]|;+ [^;]+$)/u;
const COMMENT_AFTER = /(?<=\S) {1,40}(?:# |\/\/ |<!--|<-{1,3} |← ?)[^"]{0,200}$/;

const TIME = String.raw`\p{Nd}{1,2}[:.]\p{Nd}{2}`;
const DATE = String.raw`\p{Nd}{1,4}(?:[-/.] ?\u200F?\p{Nd}{1,4}){2}`;
const SENDER = '(?:[^:：]{1,40}[:：] ?)';
/** What WhatsApp, Signal and Slack put before a message that is copied or exported. */
const STAMP = new RegExp(
  String.raw`^[\u200E\u200F]?(?:\[[^\]]{0,24}${TIME}[^\]]{0,24}\] ${SENDER}?|${DATE}[^-;\t]{1,8}${TIME}[^-,;\t]{0,12} [-–] ${SENDER}?)`,
  'u',
);
/** As in "<This message was edited>". */
const EDITED = / \u200E?<[^<>]{1,40}>$/;
/** Telegram and Discord give the sender and the time a line of their own. */
export const STAMP_LINE = new RegExp(
  String.raw`^[^,;\t]{1,40}(?:, \[[^\]]{0,24}${TIME}[^\]]{0,8}\]| — [^,;\t]{0,24},? ?${TIME}(?: ?[AP]M)?)$`,
  'u',
);

export function linesOf(text: string, jottings: Jotting[]): Line[] {
  return text.split('\n').map((whole, index): Line => {
    if (index === 0 && EXCEL_DELIMITER_LINE.test(whole)) return { text: '', isSkipped: true };
    if (TABLE_RULE.test(whole)) return { text: '', isSkipped: true };
    if (DIVIDER.test(whole)) return { text: '' };
    if (COMMENT.test(whole) || STAMP_LINE.test(whole)) return { text: whole, role: 'comment' };

    const [stamp = ''] = STAMP.exec(whole) ?? [];
    const [comment = ''] = COMMENT_AFTER.exec(whole) ?? [];
    const isComment = comment !== '' && !/[,;\t|]/.test(comment);
    if (stamp) jottings.push(['labels', cellText(stamp)]);
    if (isComment) jottings.push(['remarks', cellText(comment)]);
    const text = whole.slice(stamp.length, isComment ? -comment.length : undefined);
    return stamp ? { text: text.replace(EDITED, ''), role: 'message' } : { text };
  });
}
