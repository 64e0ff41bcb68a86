import { prefersDark } from "@ladders/web/media-queries.ts";
import { useLayoutEffect, useRef } from "preact/hooks";
import Plot from "uplot";
import { formatDay } from "../formats.js";

const HEIGHT_PX = 210;
const DIGIT_PX = 7;
const DAY_STEPS = [1, 2, 7, 14, 28, 91, 182, 364, 1820];
const WHOLE_STEPS = Array.from({ length: 13 }, (_, power) =>
  [1, 2, 5].map((each) => each * 10 ** power),
).flat();

interface Series {
  readonly label: string;
  readonly values: readonly (number | null)[];
  readonly shape: "area" | "bars" | "line" | "dashes";
  /** A property of the style sheet. */
  readonly color: string;
}

interface Props {
  /** What it shows, for somebody who can't see it. */
  readonly label: string;
  readonly dates: readonly string[];
  readonly series: readonly Series[];
  format(value: number): string;
}

/** Whole numbers by day. */
export function Chart(props: Props) {
  const { label, dates, series } = props;
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const data = [dates.map((_, index) => index), ...series.map(({ values }) => [...values])];
    const plot = new Plot(optionsOf(props, element), data as Plot.AlignedData, element);

    const resizes = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height: HEIGHT_PX }));
    resizes.observe(element);
    return () => {
      resizes.disconnect();
      plot.destroy();
    };
  }, [JSON.stringify([dates, series]), prefersDark.value]);

  return <div ref={box} class="chart" role="img" aria-label={label} />;
}

function optionsOf({ dates, series, format }: Props, element: HTMLElement): Plot.Options {
  const style = getComputedStyle(element);
  const colorOf = (name: string) => style.getPropertyValue(name);
  const dayAt = (index: number) => (dates[index] ? formatDay(dates[index], "UTC", "d MMM") : "");
  const axis = { stroke: colorOf("--muted-text"), font: `12px ${style.fontFamily}`, ticks: { show: false } };

  // With no pointer over the chart, the legend gives the last day that has figures.
  const latest = series[0]?.values.findLastIndex((value) => value !== null) ?? 0;

  const drawn = series.map(({ label, values, shape, color }): Plot.Series => {
    const stroke = colorOf(color);
    return {
      label,
      stroke,
      width: shape === "bars" ? 0 : 2,
      value: (_plot, _value, _series, index) => {
        const value = values[index ?? latest] ?? null;
        return value === null ? "–" : format(value);
      },
      points: { show: shape !== "bars" && values.filter((value) => value !== null).length === 1 },
      ...(shape === "area" && { fill: `${stroke}26` }),
      ...(shape === "bars" && { fill: stroke, paths: Plot.paths.bars?.({ size: [0.7, 36] }) }),
      ...(shape === "dashes" && { dash: [6, 5] }),
    } as Plot.Series;
  });

  return {
    width: element.clientWidth,
    height: HEIGHT_PX,
    cursor: { drag: { x: false, y: false }, y: false },
    scales: {
      x: { time: false, range: [-0.5, dates.length - 0.5] },
      y: { range: (_plot, _least, most) => [0, Math.max(most, 1) * 1.08] },
    },
    axes: [
      {
        ...axis,
        size: 28,
        space: 60,
        incrs: DAY_STEPS,
        grid: { show: false },
        values: (_, at) => at.map(dayAt),
      },
      {
        ...axis,
        size: (_plot, labels) => 20 + DIGIT_PX * Math.max(3, ...(labels ?? []).map(({ length }) => length)),
        incrs: WHOLE_STEPS,
        grid: { stroke: colorOf("--rule"), width: 1 },
        values: (_, at) => at.map(format),
      },
    ],
    series: [{ label: "Day", value: (_plot, _value, _series, index) => dayAt(index ?? latest) }, ...drawn],
  };
}
