package gametype

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// stepper shows a term's value, and turns it a step.
type stepper struct {
	format func(*data.MatchRules) string
	step   func(t *data.MatchRules, mode *data.Mode, step int)
}

// listStepper goes round some values, and the game type's own wherever that falls among them.
func listStepper[T ~int32](field func(*data.MatchRules) *T, format func(T) string, values ...T) stepper {
	return stepper{
		format: func(t *data.MatchRules) string { return format(*field(t)) },
		step: func(t *data.MatchRules, mode *data.Mode, step int) {
			all := append(slices.Clone(values), *field(t), *field(&mode.MatchRules))
			slices.Sort(all)
			all = slices.Compact(all)
			*field(t) = all[widget.Cycle(slices.Index(all, *field(t)), step, len(all))]
		},
	}
}

func multiplierStepper(field func(*data.MatchRules) *fixed.Num) stepper {
	const quarter = fixed.One / 4
	return listStepper(field, func(n fixed.Num) string { return "x" + n.String() }, multiplesOf(quarter, 1, 2, 3, 4, 5, 6, 8, 12)...)
}

func secondsStepper(field func(*data.MatchRules) *fixed.Ticks, seconds ...fixed.Ticks) stepper {
	return listStepper(field, formatZeroAsNone(func(t fixed.Ticks) string { return t.Seconds().String() + " s" }), multiplesOf(fixed.Second, seconds...)...)
}

func boolStepper(field func(*data.MatchRules) *bool) stepper {
	return stepper{
		format: func(t *data.MatchRules) string { return words.OnOrOff(*field(t)) },
		step:   func(t *data.MatchRules, _ *data.Mode, _ int) { *field(t) = !*field(t) },
	}
}

// multiplesOf is so many of a unit, for each count.
func multiplesOf[T ~int32](unit T, counts ...T) (values []T) {
	for _, count := range counts {
		values = append(values, count*unit)
	}
	return values
}

func formatZeroAsNone[T ~int32](format func(T) string) func(T) string {
	return func(value T) string {
		if value == 0 {
			return "None"
		}
		return format(value)
	}
}

func enumName[T ~uint8](value T, names ...string) string { return names[min(int(value), len(names)-1)] }
