package game_test

import (
	"fmt"
	"reflect"
	"sync"

	"altair/data"
)

// loaded holds the rules for each set of edits, since parsing them would be most of a test's time.
var loaded sync.Map

// rulesWith is a copy of its own, which a test may change.
func rulesWith(edits []data.File) *data.Rules {
	load, _ := loaded.LoadOrStore(fmt.Sprint(edits), sync.OnceValue(func() *data.Rules { return must(data.Load(edits)) }))
	rules := *load.(func() *data.Rules)()
	unshare(reflect.ValueOf(&rules).Elem())
	return &rules
}

// unshare replaces each slice beneath a value with a copy.
func unshare(value reflect.Value) {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() { //nolint:modernize // Fields would describe each field too, at several times the cost
			unshare(value.Field(i))
		}
	case reflect.Slice:
		value.Set(reflect.AppendSlice(reflect.Zero(value.Type()), value))
		for i := range value.Len() {
			unshare(value.Index(i))
		}
	}
}
