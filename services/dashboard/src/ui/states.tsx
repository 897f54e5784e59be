import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { CircleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}) {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      {children && <div>{children}</div>}
    </div>
  );
}

export function Loading() {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

export function Failure({ error }: { error: Error | null }) {
  return (
    error && (
      <p className="failure" role="alert">
        {error.message}
      </p>
    )
  );
}

interface Pending<Data> {
  readonly data: Data | undefined;
  readonly error: Error | null;
  refetch(): Promise<unknown>;
}

/** What was read last stays on screen when a later read fails, under a line that says so. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Pending<Data>;
  children: (data: Data) => ReactNode;
}) {
  const { data, error } = query;
  if (data !== undefined) {
    return (
      <>
        {error && <p className="stale">This may be out of date. {error.message}</p>}
        {children(data)}
      </>
    );
  }
  if (!error) return <Loading />;
  return (
    <div role="alert">
      <Empty icon={CircleAlert} title="This could not be loaded">
        <p>{error.message}</p>
        <button type="button" onClick={() => void query.refetch()}>
          Try again
        </button>
      </Empty>
    </div>
  );
}

export function More({ query }: { query: UseInfiniteQueryResult<unknown> }) {
  if (!query.hasNextPage) return null;
  return (
    <button
      type="button"
      className="more"
      disabled={query.isFetchingNextPage}
      onClick={() => void query.fetchNextPage()}
    >
      Show more
    </button>
  );
}
