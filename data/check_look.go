package data

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"altair/data/typo"
)

// checkLook has a row borrow only what the game has art for.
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

// looksByTable lists those of each table's rows, by root.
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
