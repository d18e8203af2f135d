// The controls, and the panel that describes the current node.

// A step is the making of a node; the last one shows the finished tree.
const steps = [...nodes.keys()].filter((i) => !isGhost(i)).concat(nodes.length);
let position = steps.length - 1;
let timer = null;

function pathTo(index) {
    const path = [];
    for (let at = index; at >= 0; at = nodes[at].parent)
        path.push(at);
    return path;
}

function showBoard(index) {
    const board = groups.get("board" + index);
    if (!board)
        return;

    const svg = element("board").firstChild || element("board").appendChild(drawing.cloneNode(false));
    svg.replaceChildren(board);
    if (svg.hasAttribute("height")) {
        const box = board.getBBox();
        svg.setAttribute("viewBox", [box.x - 4, box.y - 4, box.width + 8, box.height + 8]);
        svg.removeAttribute("height");
    }
}

function showDomains(index) {
    const path = pathTo(index).map((at) => nodes[at]);
    const chosen = new Map(facts.stem.concat(path.filter((n) => n.choice).map((n) => n.choice)));
    const struck = new Set(path.flatMap((node) => node.prunes || []).map(String));
    const add = (parent, tag, className, textContent) =>
        parent.appendChild(Object.assign(document.createElement(tag), {className, textContent}));
    const kind = (variable, value) => {
        if (chosen.has(variable))
            return chosen.get(variable) === value ? "chosen" : "passed";
        return struck.has(`${variable},${value}`) ? "struck" : "left";
    };

    element("domains").replaceChildren();
    for (const [variable, name, low, values] of facts.domains) {
        const kinds = values.map((_, i) => kind(variable, low + i));
        const row = add(element("domains"), "tr", kinds.every((k) => k === "struck") ? "empty" : "");

        add(row, "th", "", name);
        const cell = add(row, "td", "");
        values.forEach((value, i) => add(cell, "span", kinds[i], value));
    }
}

function select(index) {
    const node = nodes[index];
    const settled = state.step >= node.end || !canExpand(index);

    state.current = index;
    element("name").textContent =
        `Node${node.number ? " " + node.number : ""}: ${settled ? node.state : "being searched"}`;
    element("caption").textContent = node.caption;
    element("fold").textContent = state.folded.has(index) ? "Unfold" : "Fold";
    showBoard(index);
    showDomains(index);
    stage.reveal(index);
}

// A node in a folded subtree is stood for by the fold.
const outermostFold = (index) => pathTo(index).findLast((at) => state.folded.has(at)) ?? index;

function goTo(wanted) {
    position = Math.min(Math.max(wanted, 0), steps.length - 1);
    state.step = steps[position];

    const ended = state.step === nodes.length;
    select(outermostFold(ended ? Math.max(nodes.findLastIndex((n) => n.wins), 0) : state.step));
    if (ended)
        element("caption").textContent = facts.ending;
    element("scrub").value = position;
    element("counter").textContent = `${position + 1} / ${steps.length}`;
}

// Steps over whatever is folded away.
function stepBy(count) {
    let next = position + count;
    while (steps[next] < nodes.length && outermostFold(steps[next]) !== steps[next])
        next += Math.sign(count);
    goTo(next);
}

function pause() {
    clearInterval(timer);
    timer = null;
    element("play").textContent = "Play";
}

function play() {
    const rate = Number(element("speed").value), ticks = Math.min(rate, 25);

    pause();
    if (position === steps.length - 1)
        goTo(0);
    element("play").textContent = "Pause";
    timer = setInterval(() => {
        stepBy(Math.round(rate / ticks));
        if (position === steps.length - 1)
            pause();
    }, 1000 / ticks);
}

function fold() {
    const index = state.current;
    if (!state.folded.delete(index) && nodes[index].end > index + 1)
        state.folded.add(index);
    select(index);
}

function selectChild() {
    const made = (i) => nodes[i]?.parent === state.current && i <= state.step;
    const child = steps.find(made);
    if (child !== undefined && !state.folded.has(state.current))
        select(child);
}

const paused = (action) => () => {
    pause();
    action();
};
const actions = {
    first: paused(() => goTo(0)),
    back: paused(() => stepBy(-1)),
    next: paused(() => stepBy(1)),
    last: paused(() => goTo(steps.length)),
    play: () => (timer ? pause() : play()),
    fold,
    in: () => stage.zoom(1.5),
    out: () => stage.zoom(1 / 1.5),
    fit: stage.fit,
};
const keys = {
    "Home": actions.first, "ArrowLeft": actions.back, "ArrowRight": actions.next,
    "End": actions.last, " ": actions.play, "f": fold, "F": fold,
    "+": actions.in, "=": actions.in, "-": actions.out, "0": actions.fit,
    "ArrowUp": () => select(Math.max(nodes[state.current].parent, 0)), "ArrowDown": selectChild,
};
const pans = {ArrowLeft: [-80, 0], ArrowRight: [80, 0], ArrowUp: [0, -80], ArrowDown: [0, 80]};

for (const [id, action] of Object.entries(actions))
    element(id).onclick = () => action();
element("speed").onchange = () => timer && play();
element("scrub").max = steps.length - 1;
element("scrub").oninput = paused(() => goTo(Number(element("scrub").value)));

document.onkeydown = (event) => {
    const action = event.shiftKey && pans[event.key] ? () => stage.pan(...pans[event.key])
                                                     : keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey ||
        ["SELECT", "SUMMARY"].includes(event.target.tagName))
        return;
    event.preventDefault();
    action();
};

function pointOnStage(event) {
    const box = stage.area.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
}

let dragged = 0;
stage.area.onpointerdown = () => (dragged = 0);
stage.area.onpointermove = (event) => {
    if (!event.buttons)
        return;
    dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
    stage.pan(-event.movementX, -event.movementY);
};
stage.area.onclick = (event) => {
    const index = stage.nodeAt(...pointOnStage(event));
    if (index >= 0 && dragged < 5)
        select(index);
};
stage.area.ondblclick = (event) => stage.nodeAt(...pointOnStage(event)) >= 0 && fold();
stage.area.onwheel = (event) => {
    const [x, y] = pointOnStage(event);
    event.preventDefault();
    stage.zoom(Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 250, 0.4)),
               x - stage.area.clientWidth / 2, y - stage.area.clientHeight / 2);
};
window.onresize = stage.measure;

element("caption").textContent = facts.ending; // gives the footer its height, before the fit
stage.measure();
stage.fit();
goTo(position);
