import { cart } from "./cart";

function subtotal(): number {
  return cart.items.reduce((sum, item) => sum + item.cents, 0);
}

export function shippingCost(): number {
  return subtotal() >= 5000 || cart.coupon === "SHIPFREE" ? 0 : 495;
}
