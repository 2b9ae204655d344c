import type { ReactNode } from 'react';
import { SHOP, type ShopItem } from '../../core/game';
import { Button } from '../ui/Button';
import { Row } from '../ui/Layout';
import styles from './Offer.module.css';

interface Props {
  readonly item: ShopItem;
  /** Dressed as a one-time discount, which it is not. */
  readonly dressed: boolean;
  readonly onBuy: () => void;
  readonly onDecline: () => void;
}

/** The price that a dressed offer claims to have cut. */
const INVENTED_MARKUP = 3;

export function Offer({ item, dressed, onBuy, onDecline }: Props): ReactNode {
  const { count, price } = SHOP[item];
  return (
    <div className={styles.offer}>
      <h3>
        {count} {item === 'moves' ? 'more moves' : 'bombs'}
      </h3>
      {dressed && (
        <p className={styles.pitch}>
          One-time offer, just for you! Was ${INVENTED_MARKUP * price}, now only ${price}.
        </p>
      )}
      {item === 'bombs' && <p>Each hits a square of nine cells, and uses no move.</p>}
      <p>This is play money. Nothing is charged.</p>
      {/* Declining comes last, where the sheet that follows has no way out for a second tap. */}
      <Row fill>
        <Button variant="primary" onClick={onBuy}>
          Buy for ${price} of play money
        </Button>
        <Button onClick={onDecline}>No thanks</Button>
      </Row>
    </div>
  );
}
