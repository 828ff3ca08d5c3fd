package home

import (
	"fmt"

	"altair/ui/internal/input"
)

// slot is an action's key, or its button on a pad.
type slot struct {
	input.Setting
	pad bool
}

// slots are those of [keys], then those of [buttons].
var slots = func() (all []slot) {
	for _, pad := range []bool{false, true} {
		for _, setting := range input.Rebindable {
			if setting.OnPad || !pad {
				all = append(all, slot{setting, pad})
			}
		}
	}
	return all
}()

func (s slot) table() string {
	if s.pad {
		return "buttons"
	}
	return "keys"
}

func (s slot) in(b *input.Bindings) *input.Control {
	if s.pad {
		return &b[s.Action].Pad
	}
	return &b[s.Action].Key
}

func controlRows() (rows []row) {
	for _, s := range slots {
		write := func(settings *Settings) string { return encode(s.in(&settings.Bindings).String()) }
		rows = append(rows, row{table: s.table(), key: s.Key, read: s.read, write: write})
	}
	return rows
}

func (s slot) read(settings *Settings, e entry) error {
	name, err := decode[string](e, `a name in quotes, such as "W" or "PadLB"`)
	if err != nil {
		return err
	}
	control, err := input.ParseControl(name)
	if err != nil {
		return err
	}
	if control != (input.Control{}) && control.OnPad() != s.pad {
		return fmt.Errorf("%s belongs under [%s]", control, slot{pad: !s.pad}.table())
	}
	*s.in(&settings.Bindings) = control
	return nil
}

// settleControls puts back the default of each control that clashes, and tells blame why. It waits
// for the whole file, since two actions that have swapped clash until both are read.
func settleControls(b *input.Bindings, blame func(path string, cause error)) {
	defaults := input.DefaultBindings()
	for settled := false; !settled; {
		settled = true
		for _, s := range slots {
			if *s.in(b) == *s.in(&defaults) {
				continue
			}
			if err := s.clash(*b); err != nil {
				blame(joinPath(s.table(), s.Key), err)
				*s.in(b), settled = *s.in(&defaults), false
			}
		}
	}
}

// clash binds the slot's control afresh, and sees whether that takes it from another.
func (s slot) clash(b input.Bindings) error {
	trial, control := b, *s.in(&b)
	*s.in(&trial) = input.Control{}
	if err := trial.Rebind(s.Action, control); err != nil {
		return err
	}
	for _, other := range slots {
		if *other.in(&trial) != *other.in(&b) {
			return fmt.Errorf("%s is also bound to %s", control, other.Key)
		}
	}
	return nil
}
