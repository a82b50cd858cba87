import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Mark } from "../parts.tsx";
import { BOX_HEIGHT, layOut, type Picture } from "./layout.ts";

/** Below this, names cannot be read, so a picture starts no smaller. */
const SMALLEST_AT_FIRST = 0.75;
const ZOOM_STEP = 1.25;

/** The boxes are links in a frame that scrolls, so keys, touch and the browser's own search all work on them. */
export function Drawing({ picture, label, caption }: { picture: Picture; label: string; caption?: string }): VNode {
  const { width, height, boxes, edges } = useMemo(() => layOut(picture), [picture]);
  const frame = useRef<HTMLElement>(null);
  const [zoom, setZoom] = useState(1);
  const [pointedAt, setPointedAt] = useState<string>();
  /** The point of the picture to bring to the middle of the frame. */
  const [middle, setMiddle] = useState({ x: 0, y: 0 });

  useLayoutEffect(() => {
    setZoom(Math.max(SMALLEST_AT_FIRST, Math.min(1, (frame.current?.clientWidth ?? width) / width)));
    setMiddle(boxes.find(({ isStart }) => isStart) ?? { x: 0, y: height / 2 });
  }, [boxes]);
  useLayoutEffect(() => {
    const { clientWidth = 0, clientHeight = 0 } = frame.current ?? {};
    frame.current?.scrollTo(middle.x * zoom - clientWidth / 2, middle.y * zoom - clientHeight / 2);
  }, [middle, zoom]);

  function zoomTo(next: number): void {
    const { scrollLeft = 0, scrollTop = 0, clientWidth = 0, clientHeight = 0 } = frame.current ?? {};
    setMiddle({ x: (scrollLeft + clientWidth / 2) / zoom, y: (scrollTop + clientHeight / 2) / zoom });
    setZoom(Math.min(2, Math.max(0.05, next)));
  }
  function fit(): void {
    const { clientWidth = width, clientHeight = height } = frame.current ?? {};
    zoomTo(Math.min(1, clientWidth / width, clientHeight / height));
  }
  function drag({ buttons, pointerType, movementX, movementY }: PointerEvent): void {
    if (buttons === 1 && pointerType === "mouse") frame.current?.scrollBy(-movementX, -movementY);
  }

  const starts = boxes.filter(({ isStart }) => isStart);
  const lit = pointedAt ?? (starts.length === 1 ? starts[0]?.key : undefined);
  return (
    <div>
      <section class="frame" ref={frame} aria-label={label} onPointerMove={drag}>
        <div class="extent" style={{ width: `${width * zoom}px`, height: `${height * zoom}px` }}>
          <div class="canvas" style={{ transform: `scale(${zoom})` }}>
            <svg width={width} height={height} aria-hidden="true">
              {edges.map(({ from, to, path, dashed }) => (
                <path
                  d={path}
                  class={from === lit || to === lit ? "lit" : undefined}
                  stroke-dasharray={dashed ? "4 4" : undefined}
                />
              ))}
            </svg>
            {boxes
              .toSorted((a, b) => a.x - b.x || a.y - b.y)
              .map(({ key, title, note, href, status, isStart, x, y, width: boxWidth }) => (
                <a
                  key={key}
                  class={`box ${status}${isStart ? " start" : ""}`}
                  href={href}
                  title={`${title}\n${note}`}
                  draggable={false}
                  style={{
                    left: `${x - boxWidth / 2}px`,
                    top: `${y - BOX_HEIGHT / 2}px`,
                    width: `${boxWidth}px`,
                    height: `${BOX_HEIGHT}px`,
                  }}
                  onMouseEnter={() => setPointedAt(key)}
                  onMouseLeave={() => setPointedAt(undefined)}
                  onFocus={() => setPointedAt(key)}
                  onBlur={() => setPointedAt(undefined)}
                >
                  <Mark status={status} />
                  <b>{title}</b>
                  <small>{note}</small>
                </a>
              ))}
          </div>
        </div>
      </section>
      <div class="zoom">
        <span class="muted">{caption}</span>
        <button type="button" aria-label="Zoom out" onClick={() => zoomTo(zoom / ZOOM_STEP)}>
          −
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => zoomTo(zoom * ZOOM_STEP)}>
          +
        </button>
        <button type="button" onClick={fit}>
          Fit
        </button>
      </div>
    </div>
  );
}
