package game_test

import (
	"fmt"
	"reflect"
	"sync"

	"altair/data"
)

// rulesCache holds the rules for each set of edits, since parsing them would be most of a test's time.
var rulesCache sync.Map

// rulesWith returns a private copy of the edited rules, which a test may change.
func rulesWith(edits []data.File) *data.Rules {
	load, _ := rulesCache.LoadOrStore(fmt.Sprint(edits), sync.OnceValue(func() *data.Rules { return must(data.Load(edits)) }))
	rules := *load.(func() *data.Rules)()
	deepCopySlices(reflect.ValueOf(&rules).Elem())
	return &rules
}

// deepCopySlices replaces each slice beneath a value with a copy.
func deepCopySlices(value reflect.Value) {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() { //nolint:modernize // Fields would describe each field too, at several times the cost
			if value.Field(i).CanSet() {
				deepCopySlices(value.Field(i))
			}
		}
	case reflect.Slice:
		value.Set(reflect.AppendSlice(reflect.Zero(value.Type()), value))
		for i := range value.Len() {
			deepCopySlices(value.Index(i))
		}
	}
}
