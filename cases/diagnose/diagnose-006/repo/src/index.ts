export { addItem, checkout, total } from "./cart";
export { applyCoupon } from "./coupons";
