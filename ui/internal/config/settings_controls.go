package config

import (
	"fmt"

	"altair/ui/internal/binding"
)

// bindingSlot is an action's key, or its button on a pad.
type bindingSlot struct {
	binding.Setting
	pad bool
}

// bindingSlots are those of [keys], then those of [buttons].
var bindingSlots = func() (all []bindingSlot) {
	for _, pad := range []bool{false, true} {
		for _, setting := range binding.Rebindable {
			if setting.OnPad || !pad {
				all = append(all, bindingSlot{setting, pad})
			}
		}
	}
	return all
}()

func (s bindingSlot) tableName() string {
	if s.pad {
		return "buttons"
	}
	return "keys"
}

func (s bindingSlot) controlIn(b *binding.Bindings) *binding.Control {
	if s.pad {
		return &b[s.Action].Pad
	}
	return &b[s.Action].Key
}

func bindingRows() (rows []settingRow) {
	for _, s := range bindingSlots {
		write := func(settings *Settings) string { return encodeValue(s.controlIn(&settings.Bindings).String()) }
		rows = append(rows, settingRow{table: s.tableName(), key: s.Key, read: s.readBinding, write: write})
	}
	return rows
}

func (s bindingSlot) readBinding(settings *Settings, e entry) error {
	name, err := decodeValue[string](e, `a name in quotes, such as "W" or "PadLB"`)
	if err != nil {
		return err
	}
	control, ok := binding.ParseControl(name)
	if !ok {
		return fmt.Errorf("%.40q is not a key or a button", name)
	}
	if control != binding.None && control.IsPad() != s.pad {
		return fmt.Errorf("%s belongs under [%s]", control, bindingSlot{pad: !s.pad}.tableName())
	}
	*s.controlIn(&settings.Bindings) = control
	return nil
}

// resetConflictingBindings puts back the default of each control that clashes, and tells blame why. It waits
// for the whole file, since two actions that have swapped clash until both are read.
func resetConflictingBindings(b *binding.Bindings, report func(path string, cause error)) {
	defaults := binding.Defaults()
	for done := false; !done; {
		done = true
		for _, s := range bindingSlots {
			if *s.controlIn(b) == *s.controlIn(&defaults) {
				continue
			}
			if err := s.checkConflict(*b); err != nil {
				report(joinKeyPath(s.tableName(), s.Key), err)
				*s.controlIn(b), done = *s.controlIn(&defaults), false
			}
		}
	}
}

// checkConflict binds the slot's control afresh, and sees whether that takes it from another.
func (s bindingSlot) checkConflict(b binding.Bindings) error {
	trial, control := b, *s.controlIn(&b)
	*s.controlIn(&trial) = binding.None
	if err := trial.Rebind(s.Action, control); err != nil {
		return err
	}
	for _, other := range bindingSlots {
		if *other.controlIn(&trial) != *other.controlIn(&b) {
			return fmt.Errorf("%s is also bound to %s", control, other.Key)
		}
	}
	return nil
}
