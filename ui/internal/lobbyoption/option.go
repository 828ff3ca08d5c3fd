// Package lobbyoption describes each choice in world.Settings once, for every screen that offers it.
// table.go lists the options, and tiers.go draws the comparison of tiers.
package lobbyoption

import (
	"cmp"
	"image"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// Lobby is the settings being edited, and what limits them.
type Lobby struct {
	Rules    *data.Rules
	Settings world.Settings
	Online   bool
	Players  int32 // the number of players present
	Tiers    int   // how many the player has unlocked
	// StageLocks has the goal of each stage that the player has not opened.
	StageLocks map[data.MapID]profile.UnlockGoal
}

// Mode is the chosen game type.
func (l *Lobby) Mode() *data.Mode { return &l.Rules.Modes[l.Settings.Mode] }

// WithDefaults is the same lobby with its game type's default settings.
func (l Lobby) WithDefaults() *Lobby {
	l.Settings = world.DefaultSettings(l.Rules, l.Settings.Mode)
	return &l
}

// Group is a bit mask of the places where an option is offered.
type Group uint8

const (
	InLobby Group = 1 << iota
	InPractice
	InMatchRules
)

// Option is a row of the table. Its label and help are the messages "option.KEY" and "option.KEY_help".
type Option struct {
	Key     string
	group   Group
	applies func(*Lobby) bool // nil if it always does
	value
}

// value is an option's type and range.
type value struct {
	// Format writes the current value.
	Format func(*Lobby) string
	step   func(l *Lobby, step int)
	// position is nil for a value that has no order, and so wraps around.
	position func(*Lobby) (index, count int)
}

// Options lists a group, without the options that would have no effect in this lobby.
func (l *Lobby) Options(group Group) []*Option {
	return slices.DeleteFunc(slices.Clone(table), func(o *Option) bool {
		return o.group&group == 0 || o.applies != nil && !o.applies(l)
	})
}

func (o *Option) Label() msg.ID { return "option." + msg.ID(o.Key) }

// Help explains the option. Each visibility has an explanation of its own.
func (o *Option) Help(l *Lobby) string {
	subject := o.Label()
	if o == Visibility {
		subject = visibilityNames[l.Settings.Visibility]
	}
	return i18n.T(msg.ID(string(subject) + "_help"))
}

// IsDefault reports whether the option has its game type's default value.
func (o *Option) IsDefault(l *Lobby) bool { return o.Format(l) == o.Format(l.WithDefaults()) }

// Step moves to the next or previous value. One that has an order stops at its ends, since the other end is its opposite: the
// fewest players after the most, or Public after Private.
func (o *Option) Step(l *Lobby, step int) {
	o.step(l, step)
	if o.group == InMatchRules {
		l.Settings.Title = world.Name{} // the rules no longer match the saved game type of that name
		l.fixDependentRules()
	}
}

// Choice adds the option to a form, and reports whether the player changed it.
func (o *Option) Choice(form *widget.Form, box image.Rectangle, l *Lobby, locked bool) bool {
	var step int
	if o.position == nil {
		step = form.Choice(box, o.Label(), o.Format(l), locked)
	} else {
		index, count := o.position(l)
		step = form.RangeChoice(box, o.Label(), o.Format(l), index, count, locked)
	}
	if step != 0 {
		o.Step(l, step)
	}
	return step != 0
}

// fixDependentRules gives a value to a rule that has just come to apply. It resets one that no longer
// applies, which would otherwise count as a change that nobody can see.
func (l *Lobby) fixDependentRules() {
	const defaultHeal, defaultDelay = 10 * fixed.One, 3 * fixed.Second
	s := &l.Settings
	if s.FriendlyHeal = cmp.Or(s.FriendlyHeal, defaultHeal); !friendlyFireHeals(l) {
		s.FriendlyHeal = l.Mode().FriendlyHeal
	}
	if s.Respawn.Delay = cmp.Or(s.Respawn.Delay, defaultDelay); !hasRespawnDelay(l) {
		s.Respawn.Delay = l.Mode().Respawn.Delay
	}
}

type number interface{ ~int32 | ~uint8 }

// listValue is a value whose range or wording depends on the lobby. The current value is always included, since edited
// rules or an earlier leader may have set one that is not listed.
func listValue[T number](field func(*settings) *T, format func(*Lobby, T) string, choices func(*Lobby) []T) value {
	values := func(l *Lobby) (all []T, index int) {
		current := *field(&l.Settings)
		all = append(slices.Clone(choices(l)), current)
		slices.Sort(all)
		all = slices.Compact(all)
		return all, slices.Index(all, current)
	}
	return value{
		Format: func(l *Lobby) string { return format(l, *field(&l.Settings)) },
		step: func(l *Lobby, step int) {
			all, index := values(l)
			*field(&l.Settings) = all[min(max(index+step, 0), len(all)-1)]
		},
		position: func(l *Lobby) (index, count int) {
			all, index := values(l)
			return index, len(all)
		},
	}
}

// unordered makes a list wrap around.
func unordered(list value) value {
	return value{Format: list.Format, step: func(l *Lobby, step int) {
		index, count := list.position(l)
		list.step(l, widget.Cycle(index, step, count)-index)
	}}
}

// scaledValue is a value chosen from a list of multiples of a unit, or the game type's default.
func scaledValue[T number](field func(*settings) *T, format func(T) string, unit T, counts ...T) value {
	for i := range counts {
		counts[i] *= unit
	}
	return listValue(field, func(_ *Lobby, v T) string { return format(v) }, func(l *Lobby) []T {
		return append(slices.Clip(counts), *field(&l.WithDefaults().Settings))
	})
}

func enumValue[T number](field func(*settings) *T, names ...msg.ID) value {
	return scaledValue(field, func(v T) string { return i18n.T(names[v]) }, 1, inclusiveRange(0, T(len(names)-1))...)
}

func boolValue(field func(*settings) *bool) value {
	return value{
		Format: func(l *Lobby) string { return i18n.OnOff(*field(&l.Settings)) },
		step:   func(l *Lobby, _ int) { *field(&l.Settings) = !*field(&l.Settings) },
	}
}

func factorValue(field func(*settings) *fixed.Num) value {
	return scaledValue(field, formatFactor, fixed.One/4, 1, 2, 3, 4, 5, 6, 8, 12)
}

func secondsValue(field func(*settings) *fixed.Ticks, counts ...fixed.Ticks) value {
	format := func(t fixed.Ticks) string { return i18n.T("option.seconds", t.Seconds()) }
	return scaledValue(field, zeroAsNone(format), fixed.Second, counts...)
}

func inclusiveRange[T number](first, last T) (values []T) {
	for v := first; v <= last; v++ {
		values = append(values, v)
	}
	return values
}

func formatFactor(n fixed.Num) string { return i18n.T("option.factor", n) }

func zeroAsNone[T number](format func(T) string) func(T) string {
	return func(v T) string {
		if v == 0 {
			return i18n.T("option.none")
		}
		return format(v)
	}
}
