package world

import (
	"fmt"
	"reflect"
	"strings"

	"altair/data/fixed"
)

// Diff names the first field in which two states differ, with both values, such as
// "Heroes[1].HP: 80 here, 74 there". It is empty if they are the same.
func (s *State) Diff(other *State) string {
	difference := firstDifference(reflect.ValueOf(s).Elem(), reflect.ValueOf(other).Elem())
	return strings.TrimPrefix(difference, ".")
}

func firstDifference(here, there reflect.Value) string {
	switch here.Kind() {
	case reflect.Struct:
		for i := range here.NumField() {
			if difference := firstDifference(here.Field(i), there.Field(i)); difference != "" {
				return fieldPathSegment(here.Type().Field(i)) + difference
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range min(here.Len(), there.Len()) {
			if difference := firstDifference(here.Index(i), there.Index(i)); difference != "" {
				return fmt.Sprintf("[%d]%s", i, difference)
			}
		}
		if here.Len() != there.Len() {
			return fmt.Sprintf(": %d of them here, %d there", here.Len(), there.Len())
		}
	default:
		if !here.Equal(there) {
			return fmt.Sprintf(": %v here, %v there", printableValue(here), printableValue(there))
		}
	}
	return ""
}

// fieldPathSegment is a field's part of a path, as Go code would write it.
func fieldPathSegment(field reflect.StructField) string {
	if field.Anonymous {
		return ""
	}
	return "." + field.Name
}

// printableValue shows ticks as a count, since their clock form would hide a difference of one.
func printableValue(value reflect.Value) reflect.Value {
	if value.Type() == reflect.TypeFor[fixed.Ticks]() {
		return reflect.ValueOf(value.Int())
	}
	return value
}
