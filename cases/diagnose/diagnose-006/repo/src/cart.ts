import { couponNote } from "./coupons";
import { chargeCard } from "./payments";
import { shippingCost } from "./shipping";

export interface Item {
  sku: string;
  cents: number;
  quantity: number;
}

export const cart: { items: Item[]; coupon?: string } = { items: [] };

export function addItem(item: Item): void {
  cart.items.push(item);
}

export function subtotal(): number {
  return cart.items.reduce((sum, item) => sum + item.cents * item.quantity, 0);
}

export function total(): number {
  return subtotal() + shippingCost();
}

export async function checkout(card: string): Promise<string> {
  chargeCard(card, total());
  const note = couponNote();
  cart.items = [];
  return `Thank you for your order. ${note}`;
}
