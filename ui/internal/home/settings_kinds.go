package home

import (
	"fmt"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// row ties a key of the file to a field of Settings.
type row struct {
	table, key string // the table is "" at the top of the file
	about      string
	// read changes the setting only if the value is good.
	read func(*Settings, entry) error
	// write is the setting as a TOML value, or "" if it is unset.
	write func(*Settings) string
}

func (r row) path() string { return joinPath(r.table, r.key) }

// joinPath ignores case, so that Fullscreen is fullscreen.
func joinPath(table, key string) string {
	return strings.ToLower(strings.TrimPrefix(table+"."+key, "."))
}

// value is what a key can hold.
type value interface {
	bool | string | float64 | []string
}

// decode says what was wanted, since the parser's own words are for programmers.
func decode[T value](e entry, wanted string) (v T, err error) {
	if e.malformed || e.file.PrimitiveDecode(e.value, &v) != nil {
		return v, fmt.Errorf("it should be %s", wanted)
	}
	return v, nil
}

func encode[T value](v T) string {
	line, _ := toml.Marshal(map[string]T{"v": v}) // no value can fail
	return strings.TrimSpace(strings.TrimPrefix(string(line), "v = "))
}

func plain[T value](key, about, wanted string, field func(*Settings) *T, check func(T) error) row {
	read := func(s *Settings, e entry) error {
		v, err := decode[T](e, wanted)
		if err == nil && check != nil {
			err = check(v)
		}
		if err == nil {
			*field(s) = v
		}
		return err
	}
	return row{key: key, about: about, read: read, write: func(s *Settings) string { return encode(*field(s)) }}
}

func flag(key, about string, field func(*Settings) *bool) row {
	return plain(key, about, "true or false, with no quotes", field, nil)
}

func number(key, about string, field func(*Settings) *float64, least, most float64) row {
	span := fmt.Sprintf("from %v to %v", least, most)
	return plain(key, about+", "+span+".", "a number "+span+" with no quotes, such as 0.8", field, func(n float64) error {
		if n >= least && n <= most {
			return nil
		}
		return fmt.Errorf("%v is not %s", n, span)
	})
}

func word(key, about string, field func(*Settings) *string, check func(string) error) row {
	r := plain(key, about, "text in quotes", field, check)
	r.write = func(s *Settings) string {
		if *field(s) == "" {
			return ""
		}
		return encode(*field(s))
	}
	return r
}

// lowerCase lets a word that is an ID be typed as the screen shows it, such as "Ranger".
func lowerCase(key, about string, field func(*Settings) *string, check func(string) error) row {
	r := word(key, about, field, func(typed string) error { return check(strings.ToLower(typed)) })
	read := r.read
	r.read = func(s *Settings, e entry) error {
		err := read(s, e)
		*field(s) = strings.ToLower(*field(s))
		return err
	}
	return r
}

func list(key, about string, field func(*Settings) *[]string) row {
	r := plain(key, about, "a list of words in quotes", field, nil)
	r.write = func(s *Settings) string { return encode(append([]string{}, *field(s)...)) }
	return r
}

// oneOf is a setting that numbers its keys.
func oneOf[T ~uint8](key, about string, field func(*Settings) *T, keys []string) row {
	wanted := `one of "` + strings.Join(keys, `", "`) + `"`
	read := func(s *Settings, e entry) error {
		chosen, _ := decode[string](e, wanted)
		i := slices.Index(keys, strings.ToLower(chosen))
		if i < 0 {
			return fmt.Errorf("it should be %s", wanted)
		}
		*field(s) = T(i)
		return nil
	}
	write := func(s *Settings) string { return encode(keys[*field(s)]) }
	return row{key: key, about: about + ": " + wanted + ".", read: read, write: write}
}
