// Joins the stage, the outline and the inspector to one selection, and to the controls and keys.

const byID = (id) => document.getElementById(id);
const picture = JSON.parse(byID("picture").textContent);
picture.nodes.forEach((node, index) => (node.index = index));
await loadAssets(picture);

const stage = new Stage(byID("stage"), picture, select);
const outline = new Outline(byID("outline"), picture, select);
const inspector = new Inspector(byID("inspector"), picture, byID("problems").content.children, select);

function select(node) {
  stage.selected = node ? stage.views[node.view ?? node.index] ?? null : null;
  if (stage.selected) stage.reveal(stage.selected);
  stage.invalidate();
  outline.select(node);
  inspector.show(node);
}

function spread(value) {
  byID("spread").value = value;
  stage.camera.spread = byID("spread").valueAsNumber;
  byID("flat").textContent = stage.camera.spread > 0 ? "2D" : "3D";
  stage.invalidate();
}

const exploded = { ...stage.camera };

function toggleFlat() {
  const wanted = stage.camera.spread > 0 ? { yaw: 0, pitch: 0, spread: 0 } : exploded;
  Object.assign(stage.camera, { yaw: wanted.yaw, pitch: wanted.pitch });
  spread(wanted.spread);
}

function fit() {
  stage.isFitted = true;
  stage.invalidate();
}

function toggleTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

function readOptions() {
  for (const name in stage.options) stage.options[name] = byID(name).checked;
  stage.arrange();
  outline.showsWrappers = stage.options.wrappers;
  outline.refresh();
}

// Selects the one after the selection, and after the last the first.
function cycle(nodes) {
  if (nodes.length > 0) select(nodes[(nodes.indexOf(outline.selected) + 1) % nodes.length]);
}

for (const name in stage.options) byID(name).onchange = readOptions;
byID("spread").oninput = (event) => spread(event.target.value);
byID("flat").onclick = toggleFlat;
byID("fit").onclick = fit;
byID("theme").onclick = toggleTheme;
byID("zoom-in").onclick = () => stage.zoom(1.25);
byID("zoom-out").onclick = () => stage.zoom(0.8);

byID("search").oninput = (event) => {
  outline.query = event.target.value.trim().toLowerCase();
  outline.refresh();
  const count = outline.matches.length;
  byID("matches").textContent = outline.query ? `${count} ${count === 1 ? "match" : "matches"}` : "";
};
byID("search").onkeydown = (event) => {
  if (event.key === "Enter") cycle(outline.matches);
  if (event.key === "ArrowDown" || event.key === "Escape" && !event.target.value) byID("outline").focus();
};

const shortcuts = {
  "/": () => byID("search").select(),
  "+": () => stage.zoom(1.25),
  "=": () => stage.zoom(1.25),
  "-": () => stage.zoom(0.8),
  "[": () => spread(stage.camera.spread - 10),
  "]": () => spread(stage.camera.spread + 10),
  0: fit,
  f: toggleFlat,
  t: toggleTheme,
  j: () => outline.step(1),
  k: () => outline.step(-1),
  p: () => cycle(stage.views.filter((view) => view.flags.includes("conflict") || view.flags.includes("ambiguous"))),
  c: () => byID("constraints").click(),
  w: () => byID("wrappers").click(),
  h: () => byID("unseen").click(),
  escape: () => select(null),
};
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

document.onkeydown = (event) => {
  if (event.target === byID("search") || event.metaKey || event.ctrlKey && !event.altKey) return;
  const arrow = [stage.canvas, document.body].includes(event.target) && arrows[event.key];
  const shortcut = shortcuts[event.key.toLowerCase()];
  if (arrow && event.shiftKey) stage.move(arrow[0] * 40, arrow[1] * 40);
  else if (arrow) stage.turn(-arrow[0] * 0.08, arrow[1] * 0.08);
  else if (shortcut) shortcut();
  if (arrow || shortcut) event.preventDefault();
};

spread(stage.camera.spread);
readOptions();
select(picture.nodes[picture.selection] ?? null);
