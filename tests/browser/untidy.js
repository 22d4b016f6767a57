// What is wrong with the screen as it stands: a line for each fault.
() => {
  const faults = [];
  const dialog = document.querySelector("#dialog[open]");
  const root = dialog || document.getElementById("board");
  const style = (element) => getComputedStyle(element);
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
  });
  const isSolid = ({ left, right, top, bottom }) => right - left > 1.5 && bottom - top > 1.5;
  const sticksOutSideways = (a, b) => a.left < b.left - 1.5 || a.right > b.right + 1.5;
  const sticksOut = (a, b) => sticksOutSideways(a, b) || a.top < b.top - 1.5 || a.bottom > b.bottom + 1.5;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  // The part of a box that shows. It may scroll out of sight, up or down, only in a dialog's body.
  function shown(box, element, name) {
    for (let outer = element; outer !== root.parentElement; outer = outer.parentElement) {
      const frame = outer.getBoundingClientRect();
      if (outer.matches(".body")) {
        if (sticksOutSideways(box, frame)) faults.push(`cut off: ${name}`);
        box = meet(box, frame);
      } else if (style(outer).textOverflow === "ellipsis" && outer.matches("bdi")) {
        // A long name that someone chose may end so, as long as enough is left to know it by.
        if (outer.scrollWidth > outer.clientWidth && [...name].length < 10) faults.push(`cut off: ${name}`);
        box = meet(box, frame);
      } else if (style(outer).overflow !== "visible" || outer.matches("button:not(.ask, .opens-round, .card), td, th, #sheet")) {
        if (isSolid(box) && !element.matches(".bubble, .taken") && sticksOut(box, frame)) faults.push(`cut off: ${name}`);
      }
    }
    if (isSolid(box) && sticksOut(box, screen)) faults.push(`off the screen: ${name}`);
    return box;
  }

  const boxes = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, name] = [walker.currentNode, walker.currentNode.data.trim().slice(0, 30)];
    const element = node.parentElement;
    if (!name || !element.checkVisibility({ visibilityProperty: true }) || element.closest("option, textarea, title, .spoken, .card")) continue;
    if (style(element).clipPath !== "none") continue;
    const size = parseFloat(style(element).fontSize);
    if (size < 11.99) faults.push(`too small: ${name}`);
    const range = document.createRange();
    range.selectNode(node);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is taller than its ink.
      const slack = (bottom - top - 0.75 * size) / 2;
      const box = shown({ left, right, top: top + slack, bottom: bottom - slack }, element, name);
      // A table's head and foot stay put while its rows pass under them, as a bubble lies over the felt.
      boxes.push({ box, name, element, layer: element.closest(".scores :is(thead, tfoot), .bubble") });
    }
  }
  const things = dialog
    ? ":is(.head, .foot, #dialog-menu) button, .open-table :is(.picture, .suit-rows, .ask)"
    : '.plate, .taken .tile, :is(#title, #menu, #tools, #message, #passing) button, #counter, .card[data-zone="trick"] .paper, .card[data-zone="hand"] .paper';
  for (const element of root.querySelectorAll(things)) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const name = element.id || element.className;
    boxes.push({ box: shown(element.getBoundingClientRect(), element.parentElement, name), name, element, layer: null });
  }
  const isInHand = (each) => each.element.closest('[data-zone="hand"]');
  const isOnCard = (a, b) => b.element.matches(".picture") && a.element.parentElement === b.element.parentElement;
  boxes.forEach((a, at) => boxes.slice(at + 1).forEach((b) => {
    const isOwn = a.element.contains(b.element) || b.element.contains(a.element) || isOnCard(a, b);
    if (a.layer === b.layer && !isOwn && !(isInHand(a) && isInHand(b)) && isSolid(meet(a.box, b.box))) {
      faults.push(`overlap: ${a.name} / ${b.name}`);
    }
  }));
  const body = root.querySelector("#dialog-body");
  if (body && body.scrollHeight > body.clientHeight + 1 && body.clientHeight < 44) faults.push("no room to read");
  if (boxes.length < 2) faults.push("nothing on the screen");
  return [...new Set(faults)];
}
