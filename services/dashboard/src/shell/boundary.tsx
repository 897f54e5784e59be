import { CircleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Page } from "../ui/layout.tsx";
import { Empty } from "../ui/states.tsx";

/** Keeps the navigation alive when a page fails, as one does whose code an upgrade has replaced. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    if (!this.state.error) return this.props.children;
    return (
      <Page title="Error">
        <Empty icon={CircleAlert} title="This page could not be shown">
          <p>{this.state.error.message}</p>
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        </Empty>
      </Page>
    );
  }
}
