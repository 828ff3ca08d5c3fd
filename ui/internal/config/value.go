package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/action"
)

// Value is a setting's type, range and default, with a pointer to its field. The screen has a standard row
// for Toggle, Number and Choice.
type Value interface {
	// parse stores the entry's value, if it is valid.
	parse(e entry) error
	// format is the value in TOML, or "" if it is unset.
	format() string
}

func formatTOML[T bool | string | float64 | []string](value T) string {
	line, _ := toml.Marshal(map[string]T{"v": value}) // none of these types can fail
	return strings.TrimSpace(strings.TrimPrefix(string(line), "v = "))
}

// Toggle is a setting that is on or off.
type Toggle struct {
	On      *bool
	Default bool
}

func (v Toggle) format() string      { return formatTOML(*v.On) }
func (v Toggle) parse(e entry) error { return decodeValue(e, v.On, msg.ID("config.want_toggle")) }

// Number is a fraction, which the screen shows as a percentage.
type Number struct {
	Value             *float64
	Default, Min, Max float64
}

func (v Number) format() string { return formatTOML(*v.Value) }

func (v Number) parse(e entry) error {
	n, wanted := 0.0, msg.New("config.want_number", fmt.Sprint(v.Min), fmt.Sprint(v.Max))
	if inRange := decodeValue(e, &n, wanted) == nil && n >= v.Min && n <= v.Max; !inRange {
		return wanted
	}
	*v.Value = n
	return nil
}

// Choice is an enum. The file holds one of its Keys.
type Choice struct {
	Index   *uint8
	Default uint8
	Keys    []string
}

func (v Choice) format() string { return formatTOML(v.Keys[*v.Index]) }

func (v Choice) parse(e entry) error {
	key, wanted := "", msg.New("config.want_choice", formatTOML(v.Keys))
	if decodeValue(e, &key, wanted) != nil || !slices.Contains(v.Keys, strings.ToLower(key)) {
		return wanted
	}
	*v.Index = uint8(slices.Index(v.Keys, strings.ToLower(key)))
	return nil
}

// text is unset while it is empty.
type text struct {
	value *string
	check func(typed string) (normalized string, err error) // may be nil
}

func (v text) format() string {
	if *v.value == "" {
		return ""
	}
	return formatTOML(*v.value)
}

func (v text) parse(e entry) error {
	var typed string
	err := decodeValue(e, &typed, msg.ID("config.want_text"))
	if err == nil && v.check != nil {
		typed, err = v.check(typed)
	}
	if err == nil {
		*v.value = typed
	}
	return err
}

func parseName(name string) (string, error) {
	if _, err := world.ParseStoredName(name); err != nil {
		return "", msg.New("config.want_name", world.MaxNameLength)
	}
	return name, nil
}

// parseClass also accepts a key with capitals, as the screen shows it.
func parseClass(key string) (string, error) {
	var keys []string
	for _, class := range data.BuiltIn().Classes {
		if keys = append(keys, class.Key); strings.EqualFold(class.Key, key) {
			return class.Key, nil
		}
	}
	return "", msg.New("config.want_choice", formatTOML(keys))
}

type list struct{ value *[]string }

func (v list) format() string      { return formatTOML(append([]string{}, *v.value...)) }
func (v list) parse(e entry) error { return decodeValue(e, v.value, msg.ID("config.want_list")) }

// serverList is unset while it is nil.
type serverList struct {
	value    *[]string
	settings *Settings // which value points into
	form     string    // of an address
}

func (v serverList) format() string {
	if *v.value == nil {
		return ""
	}
	return formatTOML(*v.value)
}

// parse leaves a bad list empty and not unset, since whoever wrote it did not want the public servers.
func (v serverList) parse(e entry) error {
	wanted := msg.New("config.want_addresses", v.form)
	if decodeValue(e, v.value, wanted) != nil || v.settings.Services().Validate() != nil {
		*v.value = []string{}
		return wanted
	}
	return nil
}

// control is an action's key, or its gamepad button.
type control struct {
	value *action.Control
	action.Slot
}

func bindingRows(bindings *action.Bindings) (rows []Row) {
	for _, slot := range action.Slots {
		rows = append(rows, Row{slotKey(slot), NoTab, control{bindings.At(slot), slot}})
	}
	return rows
}

var bindingTables = map[bool]string{false: "keys", true: "buttons"} // by Slot.OnPad

func slotKey(slot action.Slot) string { return bindingTables[slot.OnPad] + "." + slot.Key() }

func (v control) format() string { return formatTOML(v.value.String()) }

func (v control) parse(e entry) error {
	name, wanted := "", msg.ID("config.want_control")
	err := decodeValue(e, &name, wanted)
	parsed, known := action.ParseControl(name)
	if err != nil || !known {
		return wanted
	}
	if parsed != action.None && parsed.IsPad() != v.OnPad {
		return msg.New("config.wrong_table", name, bindingTables[parsed.IsPad()])
	}
	*v.value = parsed
	return nil
}
