package gametype

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// term is one line of a game type that the leader can change.
type term struct {
	label, about string
	applies      func(*data.Mode, *data.Terms) bool
	dial
}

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

// termsOf leaves out those that would do nothing.
func termsOf(mode *data.Mode, t *data.Terms) []term {
	return slices.DeleteFunc(slices.Clone(terms), func(line term) bool { return !line.applies(mode, t) })
}

// change turns a term, and keeps the terms that hang on it in order: one that has come into play
// must have a value, and one that has gone must not stay behind as a change that nobody can see.
func (line *term) change(t *data.Terms, mode *data.Mode, step int) {
	const usualHeal, usualDelay = 10 * fixed.One, 3 * fixed.Second
	line.turn(t, mode, step)
	if !heals(mode, t) {
		t.FriendlyHeal = mode.FriendlyHeal
	} else if t.FriendlyHeal == 0 {
		t.FriendlyHeal = usualHeal
	}
	if !waits(mode, t) {
		t.Respawn.Delay = mode.Respawn.Delay
	} else if t.Respawn.Delay == 0 {
		t.Respawn.Delay = usualDelay
	}
}

// Fact is a term as it stands.
type Fact struct {
	Label, Value string
	Changed      bool // from the game type's own
}

// Facts is the terms that are worth a reader's time: those that are changed, and those that do something.
func Facts(mode *data.Mode, t *data.Terms) (facts []Fact) {
	for _, line := range termsOf(mode, t) {
		fact := Fact{line.label, line.value(t), line.value(t) != line.value(&mode.Terms)}
		if fact.Changed || line.value(t) != line.value(&idle) {
			facts = append(facts, fact)
		}
	}
	return facts
}

// Changes tells, in a short sentence, how terms differ from the game type's own.
func Changes(mode *data.Mode, t *data.Terms) string {
	const mostTold = 2
	var changes []string
	for _, fact := range Facts(mode, t) {
		if fact.Changed {
			changes = append(changes, strings.ToLower(fact.Label+" "+fact.Value))
		}
	}
	if untold := len(changes) - mostTold; untold > 0 {
		changes = append(changes[:mostTold], fmt.Sprintf("and %d more", untold))
	}
	return words.Sentence(cmp.Or(strings.Join(changes, ", "), "changed terms"))
}

// idle is terms that bend nothing.
var idle = data.Terms{Modifiers: data.Modifiers{Damage: fixed.One, Speed: fixed.One, HP: fixed.One, Cooldowns: fixed.One}}
