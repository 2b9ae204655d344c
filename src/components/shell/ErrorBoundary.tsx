import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import { ErrorScreen } from './ErrorScreen';

interface Props {
  /** Leaves whatever failed. The children are then drawn afresh. */
  readonly onBack: () => void;
  readonly children: ReactNode;
}

export class ErrorBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  private readonly goBack = (): void => {
    this.props.onBack();
    this.setState({ failed: false });
  };

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <ErrorScreen title="Something cracked" text="This view failed to load or to draw itself.">
        <Button variant="primary" onClick={this.goBack}>
          Back to the game
        </Button>
        <Button onClick={() => location.reload()}>Reload</Button>
      </ErrorScreen>
    );
  }
}
