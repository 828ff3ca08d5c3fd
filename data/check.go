package data

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode"

	"altair/data/fixed"
)

// MostFigure is the most that a file may give, and that a stat, size or speed may grow to. A sum of
// a few such cannot wrap.
const MostFigure = 100_000 * fixed.One

// mostEdge keeps the distance between any two places inside a fixed.Num.
const mostEdge = 700_000

// few bounds a figure that the rules loop by.
const few = 200

// MostCrowd bounds a game type's cap on enemies, and leaves a world room for the dying.
const MostCrowd = 6000

// check resolves references and refuses figures that the rules could not run on.
func (l *loader) check() {
	for field, value := range reflect.ValueOf(l.rules).Elem().Fields() {
		if field.Name != "Edits" {
			l.checkValue(value, rootOf(field.Type), "")
		}
	}
	if !l.unresolved { // a broken reference reads as the first row, and would be blamed for that row's shape
		l.checkShapes()
	}
}

// checkValue walks every figure, so that a new field is bounded without a line here. A check tag
// on a field changes the bounds of all beneath it.
func (l *loader) checkValue(value reflect.Value, path, tag string) {
	isRef, err := l.rules.resolve(value)
	switch kind := value.Kind(); {
	case isRef:
		if err == nil && value.IsZero() && strings.HasSuffix(path, "]") {
			err = errors.New("a list may not hold an empty name")
		}
		l.unresolved = l.unresolved || err != nil
	case kind == reflect.Struct:
		l.checkLook(value, path)
		for field, inner := range value.Fields() {
			l.checkValue(inner, pathTo(path, field), cmp.Or(field.Tag.Get("check"), tag))
		}
	case kind == reflect.Slice || kind == reflect.Array:
		if span, isSpan := reflect.TypeAssert[interface{ isBackward() bool }](value); isSpan && span.isBackward() {
			err = errors.New("the lesser figure must come first")
		}
		for i := range value.Len() {
			l.checkValue(value.Index(i), pathToItem(path, value.Index(i), i), tag)
		}
	case kind == reflect.Int32 || kind == reflect.Uint8:
		err = checkBounds(value, tag)
	case kind == reflect.String:
		err = checkText(value.String())
	}
	if err != nil {
		l.refuse(path, err.Error())
	}
}

func checkText(text string) error {
	const longest = 200
	switch {
	case len(text) > longest:
		return fmt.Errorf("is longer than %d bytes", longest)
	case strings.ContainsFunc(text, unicode.IsControl):
		return errors.New("must be one line of plain text")
	}
	return nil
}

// checkBounds holds a figure from 0 to the most for its type, or to what a check tag says instead.
func checkBounds(value reflect.Value, tag string) error {
	unit, most := int64(1), int64(MostFigure.Floor())
	switch value.Interface().(type) {
	case fixed.Num, PerPlayer:
		unit = int64(fixed.One)
	case fixed.Ticks:
		unit, most = int64(fixed.Second), 3600
	}
	var least int64
	figure := value.Convert(reflect.TypeFor[int64]()).Int()
	for bound := range strings.SplitSeq(tag, ",") {
		switch bound {
		case "positive":
			if figure <= 0 {
				return errors.New("must be more than 0")
			}
		case "signed":
			least = -most
		case "share": // of a whole
			most = 1
		case "few":
			most = few
		case "crowd":
			most = MostCrowd
		case "map":
			least, most = 500, mostEdge
		}
	}
	if figure < least*unit || figure > most*unit {
		return fmt.Errorf("must be from %d to %d", least, most)
	}
	return nil
}

func pathTo(path string, field reflect.StructField) string {
	if field.Anonymous {
		return path
	}
	return path + "." + keyOf(field)
}

func pathToItem(path string, item reflect.Value, i int) string {
	if entry := entryOf(item); entry != nil {
		return path + "." + entry.Key
	}
	return fmt.Sprintf("%s[%d]", path, i+1)
}

// entryOf is nil for what is no row.
func entryOf(value reflect.Value) *Entry {
	if row, isRow := reflect.TypeAssert[interface{ entry() *Entry }](value.Addr()); isRow {
		return row.entry()
	}
	return nil
}
