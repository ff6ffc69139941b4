import { element } from "./dom.js";

/** A wide picture shrinks until its words would be hard to read, and then scrolls. */
const LEAST_SCALE = 0.6;

/** Shows the library's SVG as an image, in which nothing can run. */
export function showPicture(figure: HTMLElement, svg: string | null): void {
  if (svg === null) {
    figure.replaceChildren("These ladders have too many words to draw.");
    return;
  }
  const image = element("img", "");
  image.alt = "All the shortest ladders, as one graph";
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  image.onload = (): void => {
    image.style.maxWidth = `max(100%, ${image.naturalWidth * LEAST_SCALE}px)`;
    figure.scrollLeft = (figure.scrollWidth - figure.clientWidth) / 2;
  };
  figure.replaceChildren(image);
}
