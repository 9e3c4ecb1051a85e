import axios from "axios";
import { cart } from "./cart";

export async function applyCoupon(code: string): Promise<void> {
  const { data } = await axios.get(`https://coupons.tidewater.example/${encodeURIComponent(code)}`);
  for (const item of cart.items) {
    item.cents = Math.round(item.cents * (1 - data.percent / 100));
  }
  cart.coupon = code;
}

export function couponNote(): string {
  return cart.coupon ? `Coupon ${cart.coupon} was used.` : "";
}
