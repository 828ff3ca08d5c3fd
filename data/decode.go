package data

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// A decoder reads one file into its place in the rules, over what is already there.
type decoder func(text string) (toml.MetaData, error)

// strictly refuses a file that has a key which nothing reads.
func (decode decoder) strictly(text string) error {
	if err := checkNesting(text); err != nil {
		return err
	}
	meta, err := decode(text)
	if err != nil {
		return err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return fmt.Errorf("unknown key %s", unknown[0])
	}
	for _, key := range meta.Keys() {
		if slices.ContainsFunc(key, func(part string) bool { return !isPlainKey(part) }) {
			return fmt.Errorf("key %s: only a-z, 0-9, - and _ may be used", key)
		}
	}
	return nil
}

// isPlainKey rules out capitals, since the parser ignores case: between hp and HP it would choose by
// the order of a map, and two machines would load different rules.
func isPlainKey(key string) bool {
	return key != "" && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}

// sheet reads a file that is a single record.
func sheet[T any](record *T) decoder {
	return func(text string) (meta toml.MetaData, err error) {
		err = overlay(record, func(into *T) (err error) {
			meta, err = toml.Decode(text, into)
			return err
		})
		return meta, err
	}
}

// overlay decodes over a record key by key, but replaces a list whole. Left to itself, the parser
// would merge each table of a list with the one that stood in its place.
func overlay[T any](record *T, decode func(into *T) error) error {
	var given T
	if err := decode(&given); err != nil {
		return err
	}
	dropGivenLists(reflect.ValueOf(record).Elem(), reflect.ValueOf(given))
	return decode(record)
}

func dropGivenLists(record, given reflect.Value) {
	switch {
	case record.Kind() == reflect.Struct:
		for i := range record.NumField() {
			dropGivenLists(record.Field(i), given.Field(i))
		}
	case record.Kind() == reflect.Slice && !given.IsNil():
		record.SetZero()
	}
}
