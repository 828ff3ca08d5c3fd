package gametype

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// dial shows a term's value, and turns it a step.
type dial struct {
	value func(*data.Terms) string
	turn  func(t *data.Terms, mode *data.Mode, step int)
}

// ladder goes round some values, and the game type's own wherever that falls among them.
func ladder[T ~int32](of func(*data.Terms) *T, write func(T) string, rungs ...T) dial {
	return dial{
		value: func(t *data.Terms) string { return write(*of(t)) },
		turn: func(t *data.Terms, mode *data.Mode, step int) {
			all := append(slices.Clone(rungs), *of(t), *of(&mode.Terms))
			slices.Sort(all)
			all = slices.Compact(all)
			*of(t) = all[widget.Cycle(slices.Index(all, *of(t)), step, len(all))]
		},
	}
}

func multiplier(of func(*data.Terms) *fixed.Num) dial {
	const quarter = fixed.One / 4
	return ladder(of, func(n fixed.Num) string { return "x" + n.String() }, scaled(quarter, 1, 2, 3, 4, 5, 6, 8, 12)...)
}

func pause(of func(*data.Terms) *fixed.Ticks, seconds ...fixed.Ticks) dial {
	return ladder(of, orNone(func(t fixed.Ticks) string { return t.Seconds().String() + " s" }), scaled(fixed.Second, seconds...)...)
}

func toggle(of func(*data.Terms) *bool) dial {
	return dial{
		value: func(t *data.Terms) string { return words.OnOrOff(*of(t)) },
		turn:  func(t *data.Terms, _ *data.Mode, _ int) { *of(t) = !*of(t) },
	}
}

// scaled is so many of a unit, for each count.
func scaled[T ~int32](unit T, counts ...T) (values []T) {
	for _, count := range counts {
		values = append(values, count*unit)
	}
	return values
}

func orNone[T ~int32](write func(T) string) func(T) string {
	return func(value T) string {
		if value == 0 {
			return "None"
		}
		return write(value)
	}
}

func nameOf[T ~uint8](value T, names ...string) string { return names[min(int(value), len(names)-1)] }
