import { useId, type ComponentProps, type ReactNode } from 'react';
import { Glyph, type GlyphName } from './icon';

type Tone = 'primary' | 'plain' | 'quiet' | 'danger';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled'> {
  readonly tone?: Tone;
  readonly wide?: boolean;
  readonly pending?: boolean;
  /** Makes the button unavailable, and says why beneath it. It keeps its focus. */
  readonly why?: string | null | false;
  readonly refusal?: string | null;
}

export function Button({
  tone = 'plain',
  wide,
  pending,
  why,
  refusal,
  className = '',
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  const whyId = useId();
  const inert = Boolean(why) || pending;
  return (
    <span className="control" data-wide={wide || undefined}>
      <button
        type="button"
        className={`button ${className}`}
        data-tone={tone}
        data-wide={wide || undefined}
        aria-busy={pending || undefined}
        aria-disabled={inert || undefined}
        aria-describedby={why ? whyId : undefined}
        onClick={(event) => (inert ? event.preventDefault() : onClick?.(event))}
        {...rest}
      />
      {why && (
        <span id={whyId} className="why">
          {why}
        </span>
      )}
      {!why && <Refusal>{refusal}</Refusal>}
    </span>
  );
}

interface LinkButtonProps extends ComponentProps<'a'> {
  readonly tone?: Tone;
  readonly wide?: boolean;
}

export function LinkButton({
  tone = 'plain',
  wide,
  className = '',
  ...rest
}: LinkButtonProps): ReactNode {
  return (
    <a className={`button ${className}`} data-tone={tone} data-wide={wide || undefined} {...rest} />
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  readonly glyph: GlyphName;
  readonly label: string;
}

export function IconButton({ glyph, label, ...rest }: IconButtonProps): ReactNode {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Glyph name={glyph} />
    </button>
  );
}

export function Refusal({
  children,
  id,
}: {
  readonly children?: string | null;
  readonly id?: string;
}): ReactNode {
  if (!children) return null;
  return (
    <span id={id} className="refusal" role="alert">
      {children}
    </span>
  );
}
