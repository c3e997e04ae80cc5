// The hierarchy in 3D. The projection is orthographic, as Xcode's is, so each view is drawn under a plain 2D transform
// on one canvas. Thousands of elements with CSS transforms would not keep up.

class Stage {
  camera = { yaw: -0.62, pitch: 0.22, spread: 80, zoom: 1, x: 0, y: 0 };
  options = { constraints: false, wrappers: false, unseen: false };
  selected = null;
  hovered = null;
  // Until the user zooms or moves it, the picture is kept in view as it turns.
  isFitted = true;

  constructor(canvas, picture, onPick) {
    this.canvas = canvas;
    this.painter = new Painter(canvas);
    this.still = new Painter(document.createElement("canvas"));
    this.picture = picture;
    this.views = picture.nodes.slice(0, picture.viewCount);
    for (const view of this.views) {
      view.box = enclosing(cornersOf(view.matrix, 0, 0, ...view.size));
      for (const shape of view.shapes) {
        if (shape.path) shape.outline = new Path2D(shape.path);
        if (shape.text) shape.font = `${shape.weight} ${shape.at[3]}px ${shape.family ? shape.family + ", " : ""}${picture.fonts[shape.design]}`;
      }
    }
    this.listen(onPick);
    new ResizeObserver(() => this.invalidate()).observe(canvas);
  }

  // Gives each view the lowest level that is above its superview and above the earlier siblings that it overlaps.
  arrange() {
    const { wrappers, unseen } = this.options;
    const isShown = (view) =>
      (unseen || !view.flags.includes("hidden") && (!view.clip || overlap(view.box, edgesOf(view.clip)))) &&
      (wrappers || !view.flags.includes("private") || view.shapes.length > 0);
    const earlier = new Map();
    for (const view of this.views) {
      const siblings = earlier.get(view.parent) ?? earlier.set(view.parent, []).get(view.parent);
      const parent = this.views[view.parent];
      view.level = parent?.level ?? -1;
      // Looking at every sibling would take quadratic time. Backgrounds come first, and neighbours last.
      const near = siblings.length > 120 ? [...siblings.slice(0, 20), ...siblings.slice(-100)] : siblings;
      // Neighbours whose edges were rounded to pixels may overlap by a hair.
      const inner = view.box.map((edge, index) => edge + (index < 2 ? 0.25 : -0.25));
      for (const other of near) if (other.top > view.level && overlap(inner, other.box)) view.level = other.top;
      view.isShown = isShown(view);
      if (view.isShown) view.level += 1;
      view.top = view.level;
      for (let outer = parent; outer?.top < view.top; outer = this.views[outer.parent]) outer.top = view.top;
      siblings.push(view);
    }
    this.shown = this.views.filter((view) => view.isShown).sort((a, b) => a.level - b.level);
    this.depth = this.shown.at(-1)?.level ?? 0;
    this.levels = Array.from({ length: this.depth + 1 }, () => ({ views: [] }));
    // A constraint lies on the level of the frontmost of its views.
    this.lines = new Map();
    for (const view of this.shown) {
      this.levels[view.level].views.push(view);
      for (const { line } of view.rules.map((rule) => this.picture.rules[rule])) if (line) this.lines.set(line, view.level);
    }
    for (const level of this.levels) {
      level.box = enclosing(level.views.flatMap(({ box, clip }) => {
        const [left, top, right, bottom] = clip && !unseen ? edgesOf(clip) : box;
        return [[Math.max(box[0], left) - 2, Math.max(box[1], top) - 2], [Math.min(box[2], right) + 2, Math.min(box[3], bottom) + 2]];
      }));
    }
    this.makeSheets();
    this.invalidate();
  }

  // From the picture's points, on a level, to the canvas's CSS pixels.
  plane(level, { yaw, pitch, spread, zoom, x, y } = this.camera) {
    const [left, top, width, height] = this.picture.bounds;
    // A deep hierarchy's levels close up, so that it stays about as deep as it is tall.
    const z = (level - this.depth / 2) * spread * Math.min(1, 10 / this.depth) * Math.max(width, height, 200) / 850;
    const [a, b, d] = [Math.cos(yaw) * zoom, Math.sin(yaw) * Math.sin(pitch) * zoom, Math.cos(pitch) * zoom];
    const [across, down] = [Math.sin(yaw) * zoom * z, -Math.cos(yaw) * Math.sin(pitch) * zoom * z];
    const [centerX, centerY] = [left + width / 2, top + height / 2];
    return [a, -b, 0, d, this.width / 2 + x - a * centerX - across, this.height / 2 + y + b * centerX - d * centerY - down];
  }

  fit() {
    const unit = { ...this.camera, zoom: 1, x: 0, y: 0 };
    const box = enclosing(this.levels.filter(({ views }) => views.length > 0).flatMap(({ box: [left, top, right, bottom] }, level) =>
      cornersOf(this.plane(level, unit), left, top, right - left, bottom - top)));
    const zoom = Math.min((this.width - 60) / (box[2] - box[0]), (this.height - 50) / (box[3] - box[1]));
    const kept = clamp(zoom || 1, 0.001, 2.5);
    const [x, y] = [(this.width - box[0] - box[2]) / 2 * kept || 0, (this.height - box[1] - box[3]) / 2 * kept || 0];
    Object.assign(this.camera, { zoom: kept, x, y });
  }

  // It stops short of edge on, so the levels are always seen from the front and can be drawn in one order.
  turn(yaw, pitch) {
    this.camera.yaw = clamp(this.camera.yaw + yaw, -1.35, 1.35);
    this.camera.pitch = clamp(this.camera.pitch + pitch, -1.35, 1.35);
    this.invalidate();
  }

  move(x, y) {
    this.camera.x += x;
    this.camera.y += y;
    this.isFitted = false;
    this.invalidate();
  }

  // The point, measured from the middle of the canvas, stays where it is.
  zoom(factor, x = 0, y = 0) {
    const change = clamp(this.camera.zoom * factor, 0.001, 40) / this.camera.zoom;
    this.camera.zoom *= change;
    this.move((this.camera.x - x) * (change - 1), (this.camera.y - y) * (change - 1));
  }

  // Moves a view that is off the canvas to its middle.
  reveal(view) {
    const box = enclosing(this.corners(view));
    if (this.width && !overlap(box, [0, 0, this.width, this.height])) {
      this.move((this.width - box[0] - box[2]) / 2, (this.height - box[1] - box[3]) / 2);
    }
  }

  pick(x, y) {
    const undo = (matrix, point) => new DOMMatrix(matrix).inverse().transformPoint(point);
    const holds = (box, { x, y }) => x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3];
    for (let level = this.depth; level >= 0; level -= 1) {
      const point = undo(this.plane(level), { x, y });
      const found = this.levels[level].views.findLast((view) =>
        holds(view.box, point) && holds([0, 0, ...view.size], undo(view.matrix, point)) &&
        (!view.clip || this.options.unseen || holds(edgesOf(view.clip), point)));
      if (found) return found;
    }
    return null;
  }

  listen(onPick) {
    const { canvas } = this;
    let drag = null;
    canvas.onpointerdown = (event) => {
      drag = { x: event.clientX, y: event.clientY, hasMoved: false };
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = (event) => {
      if (!drag) return this.hover(this.pick(event.offsetX, event.offsetY));
      const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
      if (!drag.hasMoved && Math.hypot(x, y) < 4) return;
      drag = { x: event.clientX, y: event.clientY, hasMoved: true };
      if (event.shiftKey || event.buttons > 1) this.move(x, y);
      else this.turn(-x / 200, y / 200);
    };
    canvas.onpointerup = (event) => {
      if (drag?.hasMoved === false) onPick(this.pick(event.offsetX, event.offsetY));
      drag = null;
    };
    canvas.onpointercancel = canvas.onpointerleave = () => {
      drag = null;
      this.hover(null);
    };
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      // A pinch on a trackpad comes as a wheel with Control held, in far smaller steps.
      const factor = Math.exp(-clamp(event.deltaY, -120, 120) / (event.ctrlKey ? 100 : 500));
      this.zoom(factor, event.offsetX - this.width / 2, event.offsetY - this.height / 2);
    }, { passive: false });
  }

  hover(view) {
    if (view === this.hovered) return;
    this.hovered = view;
    this.invalidate();
  }

  invalidate() {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = null;
      this.draw();
    });
  }

  draw() {
    const { painter, still } = this;
    [this.width, this.height] = [this.canvas.clientWidth, this.canvas.clientHeight];
    if (this.isFitted) this.fit();
    const sight = JSON.stringify([this.camera, this.options, this.width, this.height, devicePixelRatio]);
    const isMoving = this.sight !== undefined && sight !== this.sight;
    this.sight = sight;
    painter.clear(this.width, this.height);
    if (isMoving && this.levels.some((level) => level.sheet)) {
      this.drawLevels(painter, true);
      clearTimeout(this.rest);
      this.rest = setTimeout(() => this.invalidate(), 200);
    } else {
      // The views are kept as they were last drawn, so hovering and selecting cost only the marks.
      if (still.sight !== sight) {
        still.clear(this.width, this.height);
        this.drawLevels(still, false);
        still.sight = sight;
      }
      painter.image(still.canvas, undefined, painter.area);
    }
    this.drawMarks();
  }

  drawLevels(painter, usesSheets) {
    const manner = { scale: this.camera.zoom, clips: !this.options.unseen, isFlat: this.camera.spread === 0 };
    this.levels.forEach(({ views, sheet, box }, level) => {
      const plane = this.plane(level);
      if (sheet && usesSheets) painter.image(sheet, plane, box);
      else for (const view of views) painter.view(view, plane, manner);
    });
  }

  // A crowded level is drawn once on a sheet, which stands in for its views while the picture moves.
  makeSheets() {
    const crowded = this.shown.length > 200 ? this.levels.filter((level) => level.views.length > 20) : [];
    for (const level of crowded.sort((a, b) => b.views.length - a.views.length).slice(0, 16)) {
      const [left, top, right, bottom] = level.box;
      const scale = Math.min(800 / Math.max(right - left, bottom - top), 2);
      const painter = new Painter(document.createElement("canvas"));
      painter.clear((right - left) * scale, (bottom - top) * scale, Math.min(devicePixelRatio, 2));
      const plane = [scale, 0, 0, scale, -left * scale, -top * scale];
      for (const view of level.views) painter.view(view, plane, { scale, clips: !this.options.unseen, isFlat: false });
      level.sheet = painter.canvas;
    }
  }

  corners(view) {
    return cornersOf(multiply(this.plane(view.level), view.matrix), 0, 0, ...view.size);
  }

  drawMarks() {
    const { picture, selected, hovered, painter } = this;
    painter.use();
    painter.context.font = `600 11px ${picture.fonts.sans}`;
    if (picture.safeArea) {
      painter.outline(cornersOf(this.plane(Math.min(this.depth, 1)), ...picture.safeArea), tones.safeArea, "00", true);
    }
    if (this.options.constraints) {
      // Past a few hundred, labels would only hide the lines.
      for (const [line, level] of this.lines) painter.line(line, this.plane(level), tones.selected, this.lines.size < 200);
    }
    if (hovered && hovered !== selected) painter.outline(this.corners(hovered), tones.selected, "18");
    if (selected) {
      painter.outline(this.corners(selected), tones.selected, "30");
      for (const rule of selected.rules.slice(0, 200)) {
        painter.line(picture.rules[rule].line, this.plane(selected.level), tones.selected, selected.rules.length < 40);
      }
    }
    picture.problems.forEach((problem, index) => {
      const [view, tone] = [this.views[problem.views[0]], tones[problem.tone]];
      const plane = this.plane(view.level);
      if (!selected || problem.views.includes(selected.index)) {
        for (const ghost of problem.ghosts) painter.outline(cornersOf(plane, ...ghost), tone, "14", true);
        for (const line of problem.lines) painter.line(line, plane, tone, true);
      }
      const [x, y] = this.corners(view)[0];
      painter.label(String(index + 1), x - 8, y - 8, tone);
    });
    if (hovered) {
      const box = enclosing(this.corners(hovered));
      painter.label(`${hovered.name}  ${hovered.className}`, (box[0] + box[2]) / 2, Math.max(box[1] - 12, 10), "#3a3b42");
    }
  }
}
