package data

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"altair/data/fixed"
	"altair/data/typo"
)

// MaxValue is the largest value that a file may give, and that a stat, size or speed may reach. A sum of a few cannot overflow.
const MaxValue = 100_000 * fixed.One

// maxMapEdge keeps the distance between any two positions inside a fixed.Num.
const maxMapEdge = 700_000

// maxLoopCount bounds values that the rules use as loop counts.
const maxLoopCount = 200

// MaxEnemyCap is the highest enemy cap that a game type may set. It leaves room in the world for dying enemies.
const MaxEnemyCap = 6000

// check resolves references and refuses values that the rules could not run on.
func (l *loader) check() {
	for field, value := range reflect.ValueOf(l.rules).Elem().Fields() {
		if field.Name != "Edits" {
			l.checkValue(value, rootPath(field.Type), "")
		}
	}
	if !l.hasBrokenRef { // a broken reference points at the first row, which would cause misleading faults
		l.checkStructure()
	}
}

// checkValue walks every value, so new fields are bounded automatically. A check tag on a field sets the bounds of everything
// beneath it.
func (l *loader) checkValue(value reflect.Value, path, tag string) {
	isRef, err := l.rules.resolveRef(value)
	switch kind := value.Kind(); {
	case isRef:
		if err == nil && value.IsZero() && strings.HasSuffix(path, "]") {
			err = errors.New("a list may not hold an empty name")
		}
		l.hasBrokenRef = l.hasBrokenRef || err != nil
	case kind == reflect.Struct:
		l.checkLook(value, path)
		for field, inner := range value.Fields() {
			if field.IsExported() {
				l.checkValue(inner, fieldPath(path, field), cmp.Or(field.Tag.Get("check"), tag))
			}
		}
	case kind == reflect.Slice || kind == reflect.Array:
		if span, isSpan := reflect.TypeAssert[interface{ isReversed() bool }](value); isSpan && span.isReversed() {
			err = errors.New("the smaller number must come first")
		}
		for i := range value.Len() {
			l.checkValue(value.Index(i), itemPath(path, value.Index(i), i), tag)
		}
	case kind == reflect.Int32 || kind == reflect.Uint8:
		err = checkBounds(value, tag)
	case kind == reflect.String:
		err = checkText(value.String())
	}
	if err != nil {
		l.addFault(path, err.Error())
	}
}

func checkText(text string) error {
	const maxLength = 200
	switch {
	case len(text) > maxLength:
		return fmt.Errorf("is longer than %d bytes", maxLength)
	case strings.ContainsFunc(text, unicode.IsControl):
		return errors.New("must be one line of plain text")
	}
	return nil
}

func checkBounds(value reflect.Value, tag string) error {
	switch b := boundsOf(value, tag); {
	case b.needsPositive:
		return errors.New("must be more than 0")
	case b.isOutside:
		return fmt.Errorf("must be from %d to %d", b.min, b.max)
	}
	return nil
}

// bounds is a number's allowed range, in the units of its file, and the ways in which the number is out of range.
type bounds struct {
	min, max                 int64
	needsPositive, isOutside bool
}

// boundsOf allows 0 to the maximum for the value's type, unless a check tag says otherwise.
func boundsOf(value reflect.Value, tag string) bounds {
	unit, upper := int64(1), int64(MaxValue.Floor())
	switch value.Interface().(type) {
	case fixed.Num, PerPlayer:
		unit = int64(fixed.One)
	case fixed.Ticks:
		unit, upper = int64(fixed.Second), 3600
	}
	var lower int64
	isSigned := false
	number := value.Convert(reflect.TypeFor[int64]()).Int()
	for bound := range strings.SplitSeq(tag, ",") {
		switch bound {
		case "positive":
			if number <= 0 {
				return bounds{needsPositive: true}
			}
		case "signed":
			isSigned = true
		case "share": // a fraction, from 0 to 1
			upper = 1
		case "few":
			upper = maxLoopCount
		case "crowd":
			upper = MaxEnemyCap
		case "map":
			lower, upper = 500, maxMapEdge
		}
	}
	if isSigned {
		lower = -upper
	}
	return bounds{min: lower, max: upper, isOutside: number < lower*unit || number > upper*unit}
}

func fieldPath(path string, field reflect.StructField) string {
	if field.Anonymous {
		return path
	}
	return path + "." + tomlKey(field)
}

func itemPath(path string, item reflect.Value, i int) string {
	if entry := entryOf(item); entry != nil {
		return path + "." + entry.Key
	}
	return fmt.Sprintf("%s[%d]", path, i+1)
}

// entryOf is nil if the value is not a row.
func entryOf(value reflect.Value) *Entry {
	if row, isRow := reflect.TypeAssert[interface{ entry() *Entry }](value.Addr()); isRow {
		return row.entry()
	}
	return nil
}

// checkLook refuses a borrowed look that has no art.
func (l *loader) checkLook(value reflect.Value, path string) {
	entry, isEntry := reflect.TypeAssert[*Entry](value.Addr())
	if !isEntry || entry.Look == entry.Key {
		return
	}
	root, _, _ := strings.Cut(path, ".")
	if !slices.Contains(l.looks[root], entry.Look) {
		l.addFault(path+".look", fmt.Sprintf("unknown look %.40q%s", entry.Look, typo.Hint(entry.Look, l.looks[root])))
	}
}

func (r *Rules) looksByTable() map[string][]string {
	looks := map[string][]string{}
	for field, table := range reflect.ValueOf(r).Elem().Fields() {
		root := rootPath(field.Type)
		for i := 0; table.Kind() == reflect.Slice && i < table.Len(); i++ {
			if entry := entryOf(table.Index(i)); entry != nil && !slices.Contains(looks[root], entry.Look) {
				looks[root] = append(looks[root], entry.Look)
			}
		}
	}
	return looks
}
