import { ChevronRight } from "lucide-react";
import { Fragment, type ReactNode, useEffect, useId } from "react";
import { Link } from "react-router";

interface PageProps {
  readonly title: string;
  readonly parent?: readonly [label: string, to: string];
  readonly badges?: ReactNode;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function Page({ title, parent, badges, actions, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} · unitares`;
  }, [title]);
  return (
    <>
      <header className="page-head">
        <div className="page-title">
          {parent && (
            <>
              <Link to={parent[1]}>{parent[0]}</Link>
              <ChevronRight />
            </>
          )}
          <h1 title={title}>
            <bdi>{title}</bdi>
          </h1>
          {badges}
        </div>
        <div className="row">{actions}</div>
      </header>
      <div className="page">{children}</div>
    </>
  );
}

interface CardProps {
  readonly title: string;
  readonly aside?: ReactNode;
  /** For lists and tables, which reach the card's edges. */
  readonly flush?: boolean;
  readonly children: ReactNode;
}

export function Card({ title, aside, flush, children }: CardProps) {
  const heading = useId();
  return (
    <section className="card" aria-labelledby={heading}>
      <header>
        <h2 id={heading}>{title}</h2>
        {aside && <div className="row muted">{aside}</div>}
      </header>
      <div className={flush ? "flush" : "card-body"}>{children}</div>
    </section>
  );
}

/** Labelled values. One that is missing is left out. */
export function Facts({ of }: { of: Readonly<Record<string, ReactNode>> }) {
  return (
    <dl className="facts">
      {Object.entries(of).map(
        ([label, value]) =>
          (value || value === 0) && (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}

export type Tone = "good" | "warn" | "bad" | "severe" | "accent" | "plain";

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function Tags({ tags }: { tags: readonly string[] }) {
  return (
    <span className="tags">
      {tags.map((tag) => (
        <bdi key={tag} className="tag">
          {tag}
        </bdi>
      ))}
    </span>
  );
}

export function Bullets({ of }: { of: readonly string[] }) {
  return (
    <ul className="bullets">
      {[...new Set(of)].map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}

export function Stat({
  label,
  value,
  tone = "plain",
}: {
  label: string;
  value: ReactNode;
  tone?: Tone;
}) {
  return (
    <div className={`stat ${tone}`}>
      <span>{label}</span>
      <strong>{value}</strong>
    </div>
  );
}

/** A picture of a figure that the text beside it states. */
export function Bar({ share, tone = "accent" }: { share: number; tone?: Tone }) {
  return (
    <span className={`bar ${tone}`} aria-hidden>
      <span style={{ width: `${100 * Math.min(1, Math.max(0, share))}%` }} />
    </span>
  );
}

export function Notice({
  tone,
  title,
  children,
}: {
  tone: Tone;
  title: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className={`notice ${tone}`}>
      <strong>{title}</strong>
      {children}
    </div>
  );
}

/** A table that scrolls sideways where the screen is too narrow for it. */
export function Table({
  label,
  head,
  children,
}: {
  label: string;
  head: readonly string[];
  children: ReactNode;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div className="scroll" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {head.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
