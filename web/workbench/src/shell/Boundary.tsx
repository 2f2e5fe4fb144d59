import { Component, type ReactNode } from 'react';

import { messageOf } from '../common/words.js';

/** A view that breaks leaves the others, and saving, in working order. */
export class Boundary extends Component<{ children: ReactNode }, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: messageOf(error) };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure === undefined) return this.props.children;
    return (
      <p className="error" role="alert">
        This view has broken, which is a bug in the workbench. The world is unharmed. {failure}
      </p>
    );
  }
}
