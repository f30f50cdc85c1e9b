import { useRef } from 'react';

/**
 * Ink's widgets keep their own place, and can't be told of a change that they didn't make. This gives a React key
 * that stays while `value` is what the widget last reported, and makes the widget anew when it is not.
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
