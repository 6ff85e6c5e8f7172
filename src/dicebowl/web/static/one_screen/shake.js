// Shaking the phone to throw. Browsers report motion only on HTTPS, and an iPhone asks first.
import { stored } from "../api.js";

const JOLT = 12; // In m/s², away from gravity alone.
const JOLTS = 3;
const BETWEEN = 80;
const WITHIN = 900;
const GRAVITY = 9.8;

export const canShake = isSecureContext && "DeviceMotionEvent" in window && navigator.maxTouchPoints > 0;
/** @type {(() => Promise<string>) | undefined} */
const permission = canShake
  ? /** @type {any} */ (DeviceMotionEvent).requestPermission?.bind(DeviceMotionEvent)
  : undefined;
let wanted = canShake && !permission && stored("shake") === true;

export const isShakeOn = () => wanted;

/** False if the browser refuses. */
export async function toggleShake() {
  if (!wanted && permission && (await permission().catch(() => "denied")) !== "granted") return false;
  wanted = !wanted;
  stored("shake", wanted);
  return true;
}

/** @param {() => void} shaken */
export function onShake(shaken) {
  /** @type {number[]} */
  let jolts = [];
  addEventListener("devicemotion", ({ accelerationIncludingGravity: force, timeStamp: now }) => {
    if (!wanted || !force || Math.abs(Math.hypot(force.x, force.y, force.z) - GRAVITY) < JOLT) return;
    if (now - jolts[0] < BETWEEN) return;
    jolts = [now, ...jolts.filter((at) => now - at < WITHIN)];
    if (jolts.length < JOLTS) return;
    jolts = [];
    shaken();
  });
}
