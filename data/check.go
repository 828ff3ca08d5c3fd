package data

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"altair/data/fixed"
)

// check resolves references and refuses figures that the rules could not run on.
func (r *Rules) check() error {
	for field, value := range reflect.ValueOf(r).Elem().Fields() {
		if field.Name == "Edits" {
			continue
		}
		if err := r.checkValue(value, strings.ToLower(field.Name), ""); err != nil {
			return err
		}
	}
	return r.checkShapes()
}

// checkValue walks every figure, so that a new field is bounded without a line here. A check tag
// on a field changes the bounds of all beneath it.
func (r *Rules) checkValue(value reflect.Value, path, tag string) error {
	if isRef, err := r.resolve(value); isRef {
		return at(path, err)
	}
	switch value.Kind() {
	case reflect.Struct:
		for field, inner := range value.Fields() {
			if err := r.checkValue(inner, pathTo(path, field), cmp.Or(field.Tag.Get("check"), tag)); err != nil {
				return err
			}
		}
	case reflect.Slice, reflect.Array:
		if span, isSpan := reflect.TypeAssert[interface{ isBackward() bool }](value); isSpan && span.isBackward() {
			return fmt.Errorf("%s: the lesser figure must come first", path)
		}
		if value.Len() > maxRows {
			return fmt.Errorf("%s: more than %d entries", path, maxRows)
		}
		for i := range value.Len() {
			if err := r.checkValue(value.Index(i), pathToItem(path, value.Index(i), i), tag); err != nil {
				return err
			}
		}
	case reflect.Int32, reflect.Uint8:
		return at(path, checkBounds(value, tag))
	case reflect.String:
		const longest = 200
		if value.Len() > longest {
			return fmt.Errorf("%s: longer than %d bytes", path, longest)
		}
	}
	return nil
}

func (r *Rules) resolve(value reflect.Value) (isRef bool, err error) {
	switch ref := value.Addr().Interface().(type) {
	case *Ref[PowerID]:
		return true, ref.resolve(r.FindPower)
	case *Ref[PassiveID]:
		return true, ref.resolve(r.FindPassive)
	case *Ref[EnemyID]:
		return true, ref.resolve(r.FindEnemy)
	case *Ref[AttackID]:
		return true, ref.resolve(r.FindAttack)
	case *Ref[MapID]:
		return true, ref.resolve(r.FindMap)
	}
	return false, nil
}

func (r *Ref[ID]) resolve(find func(key string) (ID, error)) (err error) {
	if r.Key != "" {
		r.ID, err = find(r.Key)
	}
	return err
}

func checkBounds(value reflect.Value, tag string) error {
	unit, most := int64(1), int64(100_000)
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
		case "few": // the rules loop this many times
			most = 200
		case "map": // the distance between any two places must fit a fixed.Num
			least, most = 500, 700_000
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
	return path + "." + cmp.Or(field.Tag.Get("toml"), strings.ToLower(field.Name))
}

func pathToItem(path string, item reflect.Value, i int) string {
	if row, isRow := reflect.TypeAssert[interface{ entry() *Entry }](item.Addr()); isRow {
		return path + "." + row.entry().Key
	}
	return fmt.Sprintf("%s[%d]", path, i+1)
}

func at(path string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
