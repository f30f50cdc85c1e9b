import { useRef } from 'react';

/**
 * Ink's widgets keep their own cursor, and ignore changes made from outside. This gives a React key that changes
 * when `value` differs from what the widget last reported, so that React remounts the widget.
 */
export function useWidgetKey<T>(value: T): [key: number, report: (reported: T) => void] {
  const widget = useRef({ key: 0, value });
  if (widget.current.value !== value) widget.current = { key: widget.current.key + 1, value };
  return [
    widget.current.key,
    (reported) => {
      widget.current.value = reported;
    },
  ];
}
