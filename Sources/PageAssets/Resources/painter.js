// Draws views and marks on a canvas. A plane is a 2D matrix from the picture's points to CSS pixels.

const tones = { error: "#e5383b", warning: "#db7c00",  selected: "#2f7bf5", safeArea: "#12a594" };
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const apply = ([a, b, c, d, e, f], x, y) => [a * x + c * y + e, b * x + d * y + f];
const cornersOf = (matrix, x, y, width, height) =>
  [[x, y], [x + width, y], [x + width, y + height], [x, y + height]].map(([x, y]) => apply(matrix, x, y));
const edgesOf = ([x, y, width, height]) => [x, y, x + width, y + height];
const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

function multiply([a, b, c, d, e, f], [g, h, i, j, k, l]) {
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

function enclosing(points) {
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    box[0] = Math.min(box[0], x);
    box[1] = Math.min(box[1], y);
    box[2] = Math.max(box[2], x);
    box[3] = Math.max(box[3], y);
  }
  return box;
}

// Gives each shape of an image its bitmap, in its tint if it has one. A file that cannot be decoded is left out.
async function loadAssets({ nodes, images }) {
  const loaded = {};
  for (const [id, src] of Object.entries(images)) loaded[id] = Object.assign(new Image(), { src });
  const fonts = [...document.fonts].map((font) => font.load());
  await Promise.allSettled([...Object.values(loaded).map((image) => image.decode()), ...fonts]);
  for (const shape of nodes.flatMap((node) => node.shapes ?? [])) {
    if (!loaded[shape.image]?.naturalWidth) continue;
    shape.bitmap = loaded[shape.image];
    if (!shape.fill) continue;
    const [width, height] = shape.at.slice(2).map((length) => clamp(Math.round(length * 3), 1, 1024));
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(shape.bitmap, 0, 0, width, height);
    Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: shape.fill });
    context.fillRect(0, 0, width, height);
    shape.bitmap = context.canvas;
  }
}

class Painter {
  constructor(canvas) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d");
  }

  // Starts again, at a size in CSS pixels.
  clear(width, height, ratio = devicePixelRatio) {
    const { canvas } = this;
    const size = { width: Math.max(Math.round(width * ratio), 1), height: Math.max(Math.round(height * ratio), 1) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    Object.assign(this, { area: [0, 0, width, height], ratio });
    this.use();
    this.context.clearRect(0, 0, width + 1, height + 1);
  }

  use([a, b, c, d, e, f] = [1, 0, 0, 1, 0, 0]) {
    const { ratio } = this;
    this.context.setTransform(a * ratio, b * ratio, c * ratio, d * ratio, e * ratio, f * ratio);
    this.context.globalAlpha = 1;
  }

  image(canvas, plane, [left, top, right, bottom]) {
    this.use(plane);
    this.context.drawImage(canvas, left, top, right - left, bottom - top);
  }

  view(view, plane, { scale, clips, isFlat }) {
    const { context } = this;
    const matrix = multiply(plane, view.matrix);
    if (!overlap(enclosing(cornersOf(matrix, 0, 0, ...view.size)), this.area)) return;
    const isClipped = view.clip && clips;
    if (isClipped) {
      context.save();
      this.use(plane);
      context.beginPath();
      context.roundRect(...view.clip);
      context.clip();
    }
    this.use(matrix);
    context.globalAlpha = view.flags.includes("hidden") ? 0.3 : view.opacity ?? 1;
    // Once it is lifted off its superview, a view's content needs the colour that it was seen against.
    if (view.pane && (!isFlat || view.parent === undefined)) {
      context.fillStyle = view.pane;
      context.fillRect(0, 0, ...view.size);
    }
    for (const shape of view.shapes) this.shape(shape, scale);
    const tone = view.border ?? (view.flags.includes("conflict") ? tones.error : view.flags.includes("ambiguous") ? tones.warning : null);
    if (tone || view.shapes.length === 0 || Math.min(...view.size) * scale > 4) {
      context.globalAlpha = 1;
      context.strokeStyle = tone ?? "#808aa090";
      context.lineWidth = (view.border ? 3 : tone ? 1.5 : 0.9 / this.ratio) / scale;
      context.strokeRect(0, 0, ...view.size);
    }
    if (isClipped) context.restore();
  }

  shape(shape, scale) {
    const { context } = this;
    if (shape.fill) context.fillStyle = shape.fill;
    if (shape.image) return this.asset(shape);
    if (shape.text) {
      const [x, y, width, size] = shape.at;
      // Text too small to read is a bar, which costs far less.
      if (size * scale < 4) return context.fillRect(x, y - size * 0.45, width, size * 0.25);
      context.font = shape.font;
      return context.fillText(shape.text, x, y, width || undefined);
    }
    if (shape.box && !shape.stroke && shape.box[4] * scale < 1.5) return context.fillRect(...shape.box.slice(0, 4));
    if (!shape.outline) (shape.outline = new Path2D()).roundRect(...shape.box);
    if (shape.fill) context.fill(shape.outline);
    if (!shape.stroke) return;
    Object.assign(context, { strokeStyle: shape.stroke, lineWidth: shape.width, lineCap: "round" });
    context.stroke(shape.outline);
  }

  asset(shape) {
    const { context } = this;
    if (!shape.bitmap) return;
    context.save();
    if (shape.clip) {
      context.beginPath();
      context.roundRect(...shape.clip);
      context.clip();
    }
    context.drawImage(shape.bitmap, ...shape.at);
    context.restore();
  }

  outline(points, color, fillAlpha, isDashed = false) {
    const { context } = this;
    context.beginPath();
    for (const point of points) context.lineTo(...point);
    if (points.length > 2) context.closePath();
    Object.assign(context, { strokeStyle: color, fillStyle: color + fillAlpha, lineWidth: isDashed ? 1 : 1.5 });
    context.setLineDash(isDashed ? [4, 3] : []);
    if (fillAlpha !== "00") context.fill();
    context.stroke();
    context.setLineDash([]);
  }

  line(line, plane, usualColor, hasLabel) {
    if (!line) return;
    const color = line.style === "broken" ? tones.error : usualColor;
    const [from, to] = [apply(plane, ...line.ends.slice(0, 2)), apply(plane, ...line.ends.slice(2))];
    this.outline([from, to], color, "00", line.style === "optional" || line.style === "broken");
    if (!line.label || !hasLabel) return;
    for (const [x, y] of [from, to]) {
      this.context.fillStyle = color;
      this.context.fillRect(x - 2, y - 2, 4, 4);
    }
    const isShort = Math.hypot(to[0] - from[0], to[1] - from[1]) < 40;
    const [x, y] = !isShort ? [0, 0] : line.ends[0] === line.ends[2] ? [10 + line.label.length * 3.5, 0] : [0, -13];
    this.label(line.label, (from[0] + to[0]) / 2 + x, (from[1] + to[1]) / 2 + y, color);
  }

  label(text, x, y, color) {
    const { context } = this;
    const width = context.measureText(text).width;
    context.beginPath();
    context.roundRect(x - width / 2 - 5, y - 8, width + 10, 16, 8);
    context.fillStyle = color;
    context.fill();
    context.fillStyle = "#ffffff";
    context.fillText(text, x - width / 2, y + 4);
  }
}
