// Paints an element onto a canvas: its backgrounds, its text and its SVG. The libraries that do this for any page
// need inline style sheets and `data:` images, which the content security policy forbids.

const SVG_STYLES = `color display visibility opacity overflow filter paint-order fill fill-opacity fill-rule
  stroke stroke-opacity stroke-width stroke-linecap stroke-linejoin stroke-dasharray stroke-dashoffset
  font-family font-size font-weight letter-spacing text-anchor dominant-baseline
  transform-origin transform-box rotate scale translate`.split(/\s+/);

/** An image has no access to the page's style sheets, so the computed styles are copied into it. */
async function imageOf(svg: SVGSVGElement, width: number, height: number): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll<SVGElement>("*")];
  for (const [index, part] of [svg, ...svg.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(part);
    for (const name of style.transform === "none" ? SVG_STYLES : [...SVG_STYLES, "transform"])
      copies[index]?.style.setProperty(name, style.getPropertyValue(name));
  }
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  const image = new Image();
  image.src = URL.createObjectURL(
    new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" }),
  );
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

async function paint(context: CanvasRenderingContext2D, element: Element, scale: number): Promise<void> {
  if ("updateComplete" in element) await element.updateComplete;
  for (const animation of element.shadowRoot?.getAnimations() ?? []) animation.cancel();
  const { x, y, width, height } = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  if (element instanceof SVGSVGElement)
    return context.drawImage(await imageOf(element, scale * width, scale * height), x, y, width, height);

  context.fillStyle = style.backgroundColor;
  context.beginPath();
  context.roundRect(x, y, width, height, parseFloat(style.borderRadius));
  context.fill();
  const parts = [...(element.shadowRoot ?? element).children];
  if (parts.length === 0) {
    context.fillStyle = style.color;
    context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    context.fillText(element.textContent.trim(), x, y + height / 2, width + 1);
  }
  for (const part of parts) await paint(context, part, scale);
}

/** Each piece of text must be one line, in an element of its own. */
export async function pngOf(element: Element, scale: number): Promise<Blob> {
  const { x, y, width, height } = element.getBoundingClientRect();
  const canvas = document.createElement("canvas");
  canvas.width = scale * width;
  canvas.height = scale * height;
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser has no canvas");
  context.textBaseline = "middle";
  context.setTransform(scale, 0, 0, scale, -scale * x, -scale * y);
  await paint(context, element, scale);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("No PNG")))),
  );
}
