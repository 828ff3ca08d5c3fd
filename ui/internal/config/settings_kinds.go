package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// settingRow ties a key of the file to a field of Settings.
type settingRow struct {
	table, key  string // the table is "" at the top of the file
	description string
	// read changes the setting only if the value is good.
	read func(*Settings, entry) error
	// write is the setting as a TOML value, or "" if it is unset.
	write func(*Settings) string
}

func (r settingRow) path() string { return joinKeyPath(r.table, r.key) }

// joinKeyPath ignores case, so that Fullscreen is fullscreen.
func joinKeyPath(table, key string) string {
	return strings.ToLower(strings.TrimPrefix(table+"."+key, "."))
}

// settingValue is what a key can hold.
type settingValue interface {
	bool | string | float64 | []string
}

// decodeValue says what was wanted, since the parser's own words are for programmers.
func decodeValue[T settingValue](e entry, wanted string) (v T, err error) {
	if e.malformed || e.file.PrimitiveDecode(e.value, &v) != nil {
		return v, fmt.Errorf("it should be %s", wanted)
	}
	return v, nil
}

func encodeValue[T settingValue](v T) string {
	line, _ := toml.Marshal(map[string]T{"v": v}) // no value can fail
	return strings.TrimSpace(strings.TrimPrefix(string(line), "v = "))
}

func valueRow[T settingValue](key, description, wanted string, field func(*Settings) *T, check func(T) error) settingRow {
	read := func(s *Settings, e entry) error {
		v, err := decodeValue[T](e, wanted)
		if err == nil && check != nil {
			err = check(v)
		}
		if err == nil {
			*field(s) = v
		}
		return err
	}
	return settingRow{key: key, description: description, read: read, write: func(s *Settings) string { return encodeValue(*field(s)) }}
}

func boolRow(key, description string, field func(*Settings) *bool) settingRow {
	return valueRow(key, description, "true or false, with no quotes", field, nil)
}

func numberRow(key, description string, field func(*Settings) *float64, minValue, maxValue float64) settingRow {
	span := fmt.Sprintf("from %v to %v", minValue, maxValue)
	return valueRow(key, description+", "+span+".", "a number "+span+" with no quotes, such as 0.8", field, func(n float64) error {
		if n >= minValue && n <= maxValue {
			return nil
		}
		return fmt.Errorf("%v is not %s", n, span)
	})
}

func stringRow(key, description string, field func(*Settings) *string, check func(string) error) settingRow {
	r := valueRow(key, description, "text in quotes", field, check)
	r.write = func(s *Settings) string {
		if *field(s) == "" {
			return ""
		}
		return encodeValue(*field(s))
	}
	return r
}

// lowerCaseRow lets a word that is an ID be typed as the screen shows it, such as "Ranger".
func lowerCaseRow(key, description string, field func(*Settings) *string, check func(string) error) settingRow {
	r := stringRow(key, description, field, func(typed string) error { return check(strings.ToLower(typed)) })
	read := r.read
	r.read = func(s *Settings, e entry) error {
		err := read(s, e)
		*field(s) = strings.ToLower(*field(s))
		return err
	}
	return r
}

func listRow(key, description string, field func(*Settings) *[]string) settingRow {
	r := valueRow(key, description, "a list of words in quotes", field, nil)
	r.write = func(s *Settings) string { return encodeValue(append([]string{}, *field(s)...)) }
	return r
}

// enumRow is a setting that numbers its keys.
func enumRow[T ~uint8](key, description string, field func(*Settings) *T, keys []string) settingRow {
	wanted := `one of "` + strings.Join(keys, `", "`) + `"`
	read := func(s *Settings, e entry) error {
		chosen, _ := decodeValue[string](e, wanted)
		i := slices.Index(keys, strings.ToLower(chosen))
		if i < 0 {
			return fmt.Errorf("it should be %s", wanted)
		}
		*field(s) = T(i)
		return nil
	}
	write := func(s *Settings) string { return encodeValue(keys[*field(s)]) }
	return settingRow{key: key, description: description + ": " + wanted + ".", read: read, write: write}
}
