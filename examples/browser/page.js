// The page: it takes strokes from a mouse, a pen or a finger, turns them into an image like those of the data, and has
// reader.c train and read. The build makes reader.js, which defines loadReader.
"use strict";

const SIDE = 8;
const BLOCK = 4; // the data counts the ink in each 4 by 4 block of a 32 by 32 image
const SLICE_MILLISECONDS = 12; // of training, between which the page can respond

const element = (id) => document.getElementById(id);
const pad = element("pad");

let reader = null; // until the network exists
let strokes = []; // each is a list of points, from 0 to 1 across the pad
const strokeOfPointer = new Map();

// ---- Calling C ----

// A function that fails gives false or NaN.
function call(name, type, ...values) {
  const types = values.map((value) => (value instanceof Uint8Array ? "array" : "number"));
  const result = reader.ccall(name, type, types, values);
  if (result === false || Number.isNaN(result)) throw new Error(reader.ccall("last_error", "string"));
  return result;
}

// ---- From strokes to pixels ----

function paint(context, width, place) {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
  for (const stroke of strokes) {
    const points = stroke.map(place);
    context.beginPath();
    context.moveTo(points[0].x - 0.01, points[0].y); // so that a tap leaves a dot
    for (const point of points) context.lineTo(point.x, point.y);
    context.stroke();
  }
}

function rangeOf(values) {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  return { middle: (least + most) / 2, length: Math.max(most - least, 0.001) };
}

// The data's digits are centred, as tall as their image, two thirds as wide at most, and written with a thick pen. So
// the strokes are drawn again in that way, wherever they lie and however large they are.
function pixelsOfStrokes() {
  const size = SIDE * BLOCK;
  const pen = 5;
  const across = rangeOf(strokes.flat().map((point) => point.x));
  const down = rangeOf(strokes.flat().map((point) => point.y));
  const scaleDown = (size - pen) / Math.max(down.length, across.length / 2);
  const scaleAcross = Math.min(scaleDown, (size * 0.68 - pen) / across.length);

  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  paint(context, pen, (point) => ({
    x: size / 2 + (point.x - across.middle) * scaleAcross,
    y: size / 2 + (point.y - down.middle) * scaleDown,
  }));

  const colours = context.getImageData(0, 0, size, size).data;
  const ink = new Float32Array(SIDE * SIDE);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const opacity = colours[4 * (y * size + x) + 3] / 255;
      ink[Math.floor(y / BLOCK) * SIDE + Math.floor(x / BLOCK)] += opacity;
    }
  }
  return Uint8Array.from(ink, Math.round);
}

// ---- Showing ----

const inkColour = () => getComputedStyle(document.body).color;

function showStrokes() {
  const context = pad.getContext("2d");
  context.strokeStyle = inkColour();
  paint(context, pad.width / 18, (point) => ({ x: point.x * pad.width, y: point.y * pad.height }));
  element("hint").hidden = strokes.length > 0;
}

function showPixels(pixels) {
  const context = element("seen").getContext("2d");
  context.clearRect(0, 0, SIDE, SIDE);
  context.fillStyle = inkColour();
  pixels.forEach((ink, at) => {
    context.globalAlpha = ink / (BLOCK * BLOCK);
    context.fillRect(at % SIDE, Math.floor(at / SIDE), 1, 1);
  });
}

const bars = Array.from({ length: 10 }, (_, digit) => Object.assign(document.createElement("li"), { textContent: digit }));
element("chances").append(...bars);

function showReading() {
  const pixels = strokes.length ? pixelsOfStrokes() : [];
  showPixels(pixels);
  const isRead = strokes.length > 0 && reader !== null && call("read_digit", "boolean", pixels);
  const chances = bars.map((_, digit) => (isRead ? call("chance_of", "number", digit) : 0));
  chances.forEach((chance, digit) => {
    bars[digit].style.setProperty("--chance", `${100 * chance}%`);
    bars[digit].title = `${Math.round(100 * chance)}%`;
  });
  const answer = isRead ? String(chances.indexOf(Math.max(...chances))) : "";
  if (element("answer").value !== answer) element("answer").value = answer; // a screen reader speaks each change
}

function showAll() {
  showStrokes();
  showReading();
}

// ---- Drawing ----

function extendStroke(event) {
  const stroke = strokeOfPointer.get(event.pointerId);
  if (!stroke) return;
  const box = pad.getBoundingClientRect();
  stroke.push({ x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height });
  showAll();
}

pad.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  pad.setPointerCapture(event.pointerId);
  const stroke = [];
  strokes.push(stroke);
  strokeOfPointer.set(event.pointerId, stroke);
  extendStroke(event);
});
pad.addEventListener("pointermove", extendStroke);
pad.addEventListener("lostpointercapture", (event) => strokeOfPointer.delete(event.pointerId));

function clearPad() {
  strokes = [];
  showAll();
}

// A tap that follows a quick stroke gives no click, and a key gives nothing else.
element("clear").addEventListener("pointerdown", clearPad);
element("clear").addEventListener("click", clearPad);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", showAll);

// ---- Training ----

async function fetchDigits() {
  const response = await fetch("digits.csv");
  if (!response.ok) throw new Error(`cannot fetch digits.csv: status ${response.status}`);
  return Uint8Array.from((await response.text()).trim().split(/[,\s]+/), Number);
}

async function train() {
  const [loaded, numbers] = await Promise.all([loadReader(), fetchDigits()]);
  reader = loaded;
  call("start_training", "boolean", numbers, numbers.length);
  element("status").textContent = "Learning… You can draw already.";

  const start = performance.now();
  for (let progress = 0; progress < 1; ) {
    const sliceEnd = performance.now() + SLICE_MILLISECONDS;
    while (progress < 1 && performance.now() < sliceEnd) progress = call("train_step", "number");
    element("progress").value = progress;
    showReading();
    await new Promise((resolve) => setTimeout(resolve));
  }

  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const accuracy = (100 * call("held_out_accuracy", "number")).toFixed(1);
  element("status").textContent = `Trained in ${seconds} s. It reads ${accuracy}% of the digits that it never saw.`;
}

train().catch((error) => {
  element("status").textContent = `It stopped: ${error.message ?? error}`;
});
