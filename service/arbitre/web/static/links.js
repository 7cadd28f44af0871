/** Every address is a fragment, which a browser sends to no server. */

/** Where the service is: the folder of this page. */
export const SERVICE = new URL(".", location.href).href;

/** @param {Record<string, string>} place */
export function linkTo(place) {
  return `#${new URLSearchParams(place)}`.replace(/=(?=&|$)/g, "");
}

/** @param {Record<string, string>} place */
export function go(place) {
  location.hash = linkTo(place);
}

/**
 * A link for another device, which this page's own address may not reach.
 * @param {string | null} publicUrl
 * @param {Record<string, string>} place
 */
export function invitation(publicUrl, place) {
  const base = publicUrl && !isLocal(publicUrl) ? `${publicUrl.replace(/\/$/, "")}/` : SERVICE;
  return base + linkTo(place);
}

/** @param {string} url */
export function isLocal(url) {
  return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);
}
