package data

import "reflect"

// Clone returns rules whose exported fields can be changed without changing the original.
func (r *Rules) Clone() *Rules {
	clone := *r
	copySlices(reflect.ValueOf(&clone).Elem())
	return &clone
}

// copySlices replaces each slice beneath a value with a copy.
func copySlices(value reflect.Value) {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() { //nolint:modernize // Fields would describe each field too, at several times the cost
			if value.Field(i).CanSet() {
				copySlices(value.Field(i))
			}
		}
	case reflect.Slice:
		if value.IsNil() {
			return
		}
		value.Set(reflect.AppendSlice(reflect.MakeSlice(value.Type(), 0, value.Len()), value))
		for i := range value.Len() {
			copySlices(value.Index(i))
		}
	}
}
