import type { Game } from './game';

/** Prices are in dollars of play money. */
export const SHOP = {
  moves: { count: 5, price: 1 },
  bombs: { count: 10, price: 3 },
} as const;

export type ShopItem = keyof typeof SHOP;

/** A purchase changes no gem, so it stands beside the turns and not among them. */
export interface Purchase {
  /** How many moves had been made. */
  readonly after: number;
  readonly item: ShopItem;
  readonly price: number;
}

export function withPurchase(game: Game, item: ShopItem): Game {
  const purchase = { after: game.position.movesMade, item, price: SHOP[item].price };
  return { ...game, purchases: [...game.purchases, purchase] };
}
