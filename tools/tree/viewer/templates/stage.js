// The stage shows the tree. A browser is slow with tens of thousands of shapes, so only the nodes in
// view are put on the page; when even those are too many to read, a canvas sketches them instead.
"use strict";

const element = (id) => document.getElementById(id);
const facts = JSON.parse(element("facts").textContent);
const nodes = facts.nodes;
const drawing = element("drawing").content.firstElementChild;
const groups = new Map([...drawing.children].map((group) => [group.id, group]));
const isGhost = (index) => nodes[index].state === "ghost";
const canExpand = (index) => !/^(dead|solution)/.test(nodes[index].state);

// What there is to show: the last node made (nodes.length at the end), and the one picked out.
const state = {step: nodes.length, current: 0, folded: new Set()};

const stage = (() => {
    const MOST_IN_DETAIL = 700;
    const REACH = 160; // how far a node's label and note may lie from its centre
    const area = element("stage");
    const canvas = element("overview");
    const svg = area.appendChild(drawing.cloneNode(false));
    const colour = (name) => getComputedStyle(document.body).getPropertyValue("--" + name);
    const [focus, paper] = ["focus", "paper"].map(colour);

    // The camera looks at a point of the tree. The scale is in pixels per point on each axis; the two
    // differ only in a sketch of a tree so wide that it would otherwise be a thin line.
    const camera = {x: 0, y: 0, zoom: 1};
    let scale = [1, 1];
    let inView = [];
    let placed = new Set();
    let pending = false;

    function shape(parent, tag, attributes) {
        const made = document.createElementNS(svg.namespaceURI, tag);
        for (const [name, value] of Object.entries(attributes))
            made.setAttribute(name, value);
        return parent.appendChild(made);
    }

    svg.append(...drawing.querySelectorAll("defs"));
    const [edgeLayer, nodeLayer, topLayer] = [0, 1, 2].map(() => shape(svg, "g", {}));

    // Asking the browser for a size makes it lay the page out, so that is done only on a change.
    let size = [0, 0];
    function measure() {
        size = [area.clientWidth, area.clientHeight];
        [canvas.width, canvas.height] = size.map((side) => side * devicePixelRatio);
        canvas.getContext("2d").scale(devicePixelRatio, devicePixelRatio);
        refresh();
    }

    const toScreen = (x, y) => [(x - camera.x) * scale[0] + size[0] / 2,
                                (y - camera.y) * scale[1] + size[1] / 2];
    const zoomToFit = (axis) => Math.max(size[axis] - 48, 48) / facts.bounds[2 + axis];
    const leastZoom = () => Math.min(zoomToFit(0), zoomToFit(1), 2);

    function updateScale() {
        const along = facts.sideways ? 0 : 1;
        scale = [camera.zoom, camera.zoom];
        if (camera.zoom < 0.25)
            scale[along] = Math.max(camera.zoom, Math.min(zoomToFit(along), 1));
    }

    function findInView() {
        const [halfWidth, halfHeight] = size.map((side, axis) => side / 2 / scale[axis] + REACH);
        const meets = (a, b, middle, half) =>
            Math.max(a, b) > middle - half && Math.min(a, b) < middle + half;

        inView = [];
        for (let i = 0; i < nodes.length; i = state.folded.has(i) ? nodes[i].end : i + 1) {
            const box = nodes[i].box, above = nodes[Math.max(nodes[i].parent, 0)].box;
            if ((i <= state.step || isGhost(i)) && meets(box[0], above[0], camera.x, halfWidth) &&
                meets(box[1], above[1], camera.y, halfHeight))
                inView.push(i);
        }
    }

    const isWaiting = (i) => i <= state.step && state.step < nodes[i].end && canExpand(i);

    function drawFold(index) {
        const [x, y, width, height] = nodes[index].box;
        let count = 0;
        for (let i = index; i < nodes[index].end; i++)
            count += nodes[i].hidden + (i > index && !isGhost(i));

        const [tipX, tipY] = facts.sideways ? [x + width / 2, y] : [x, y + height / 2];
        const sides = facts.sideways ? "l22 -12v24z" : "l12 22h-24z";
        shape(topLayer, "path", {d: `M${tipX} ${tipY}${sides}`, fill: paper, stroke: focus});
        shape(topLayer, "text", {x: tipX + (facts.sideways ? 46 : 0), fill: focus, "font-size": 11,
                                 y: tipY + (facts.sideways ? 4 : 35), class: "fold"})
            .textContent = "+" + count.toLocaleString("en");
    }

    function drawDetail(indices) {
        const expanding = nodes[state.step] && !canExpand(state.step) ? nodes[state.step].parent
                                                                      : state.step;
        const wanted = new Set();
        const put = (layer, group, index) => {
            if (!group)
                return;
            group.classList.toggle("waiting", isWaiting(index));
            group.classList.toggle("expanding", index === expanding);
            wanted.add(group);
            if (!placed.has(group))
                layer.appendChild(group);
        };

        topLayer.replaceChildren();
        for (const i of indices) {
            put(edgeLayer, groups.get("edge" + i), i);
            put(nodeLayer, groups.get("node" + i), i);
            if (nodes[i].end <= state.step)
                put(edgeLayer, groups.get("jump" + i), i);
            if (state.folded.has(i))
                drawFold(i);
        }
        for (const group of placed)
            if (!wanted.has(group))
                group.remove();
        placed = wanted;

        const [width, height] = size.map((side) => side / camera.zoom);
        svg.setAttribute("viewBox", [camera.x - width / 2, camera.y - height / 2, width, height]);
    }

    // Many edges end on one pixel, and of those of one colour only the first need be drawn.
    function drawSketch(pen) {
        const batches = [new Map(), new Map()]; // by colour: the plain, then the stressed
        const [left, top] = toScreen(0, 0), [scaleX, scaleY] = scale;

        for (const i of inView) {
            const node = nodes[i], above = nodes[Math.max(node.parent, 0)].box;
            const waiting = isWaiting(i), ink = waiting ? focus : node.colour;
            const byColour = batches[waiting || node.wins ? 1 : 0];
            if (!byColour.has(ink))
                byColour.set(ink, {seen: new Set(), path: new Path2D()});

            const {seen, path} = byColour.get(ink);
            const x = left + node.box[0] * scaleX, y = top + node.box[1] * scaleY;
            const pixel = Math.round(x / 2) * 8192 + Math.round(y);
            if (seen.has(pixel))
                continue;
            seen.add(pixel);
            path.moveTo(left + above[0] * scaleX, top + above[1] * scaleY);
            path.lineTo(x, y);
        }
        batches.forEach((byColour, stressed) => {
            pen.globalAlpha = stressed ? 1 : 0.45;
            for (const [ink, {path}] of byColour) {
                pen.strokeStyle = ink;
                pen.stroke(path);
            }
        });
    }

    function drawRing(pen) {
        const [x, y, width, height] = nodes[state.current].box;
        const [left, top] = toScreen(x, y);
        const across = width * camera.zoom + 12, down = height * camera.zoom + 12;

        pen.fillStyle = focus;
        pen.globalAlpha = 0.22;
        pen.beginPath();
        pen.roundRect(left - across / 2, top - down / 2, across, down, 6 + 14 * camera.zoom);
        pen.fill();
    }

    function render() {
        const pen = canvas.getContext("2d");

        pending = false;
        updateScale();
        findInView();
        pen.clearRect(0, 0, ...size);

        const detailed = scale[0] === scale[1] && inView.length <= MOST_IN_DETAIL;
        drawDetail(detailed ? inView : []);
        if (!detailed)
            drawSketch(pen);
        drawRing(pen);
    }

    function refresh() {
        if (!pending)
            requestAnimationFrame(render);
        pending = true;
    }

    function pan(dx, dy) {
        const [left, top, width, height] = facts.bounds;
        camera.x = Math.min(Math.max(camera.x + dx / scale[0], left), left + width);
        camera.y = Math.min(Math.max(camera.y + dy / scale[1], top), top + height);
        refresh();
    }

    // The point `dx` and `dy` pixels from the middle stays where it is.
    function zoom(factor, dx = 0, dy = 0) {
        const before = scale;
        camera.zoom = Math.min(Math.max(camera.zoom * factor, leastZoom()), 6);
        updateScale();
        pan(dx * (scale[0] / before[0] - 1), dy * (scale[1] / before[1] - 1));
    }

    function fit() {
        const [left, top, width, height] = facts.bounds;
        Object.assign(camera, {x: left + width / 2, y: top + height / 2, zoom: leastZoom()});
        updateScale();
        refresh();
    }

    // Brings a node into view, if it is not there.
    function reveal(index) {
        const [x, y] = toScreen(...nodes[index].box), [width, height] = size;
        const toMiddle = (at, side) => (at < 20 || at > side - 20 ? at - side / 2 : 0);
        pan(toMiddle(x, width), toMiddle(y, height));
    }

    // The node under a point of the stage, or -1.
    function nodeAt(x, y) {
        let nearest = -1, least = 6;
        for (const i of inView) {
            const box = nodes[i].box, at = toScreen(...box);
            const distance = Math.max(Math.abs(at[0] - x) - box[2] * camera.zoom / 2,
                                      Math.abs(at[1] - y) - box[3] * camera.zoom / 2);
            if (distance < least && !isGhost(i))
                [nearest, least] = [i, distance];
        }
        return nearest;
    }

    return {area, measure, render, pan, zoom, fit, reveal, nodeAt};
})();
