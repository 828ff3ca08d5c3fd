package data

import (
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// A mod may have added a row under a key that the game took only later, such as [rapier]. Merging the two would change the mod's
// row, or refuse it. So a whole row under such a key inherits nothing: in the built-in row's file it replaces that row, and in any
// other file it is added beside it.

// firstReleaseKeys are the classes, weapons, abilities and effects of 0.1.0. No mod can have added a row under one of them.
var firstReleaseKeys = strings.Fields(`
	knight arcanist ranger plague-doctor berserker necromancer chronomancer hemomancer
	broad-sword arcane-bolt iron-shortbow holy-water lightning-ring runic-orbs toxic-flask war-axe soul-siphon temporal-shard
	crimson-whip throwing-daggers garlic fire-wand
	radiant-claymore arcane-barrage storm-bow plague-bomb cataclysm-axe death-ray eternity-loop sanguine-scourge divine-deluge
	knife-storm thunderstorm soul-eater celestial-guard inferno-staff
	shield-wall rally-cry mana-surge arcane-nova evasion-roll hunters-mark miasma-trail pandemic blood-rage savage-slam raise-dead
	army-of-darkness time-dilation temporal-rewind sanguine-feast blood-nova
	radiant-wave arcane-burst storm-trail cataclysm-fire blood-burst star-lance embers slam-core`)

// requiredKeys holds the key that a new row must give, for each table that has gained rows since 0.1.0.
var requiredKeys = map[string]string{"class": "weapon", "autoweapon": "behaviour"}

// clashingFile is the built-in file with a later row under the key of a mod's whole row. It is empty if there is none.
func (s *source) clashingFile(key string, entries map[string]toml.Primitive) string {
	required, hasGrown := requiredKeys[s.root]
	_, hasRequired := entries[required]
	_, hasName := entries["name"]
	first := s.origins[s.root+"."+key].source
	if !s.edited || !hasGrown || !hasRequired || !hasName || first == nil || first.edited || slices.Contains(firstReleaseKeys, key) {
		return ""
	}
	return first.Name
}

// resetOmittedKeys gives each key of a row that a file left out its default. The row keeps its look.
func (s *source) resetOmittedKeys(row, defaults reflect.Value, given map[string]toml.Primitive, path string) {
	before := row.Interface()
	for key, index := range fieldIndexesByKey(row.Type()) {
		if _, isGiven := given[key]; !isGiven && key != "look" {
			row.FieldByIndex(index).Set(defaults.FieldByIndex(index))
		}
	}
	if !reflect.DeepEqual(before, row.Interface()) {
		s.changes = append(s.changes, Change{Location: s.location(path, 0)})
	}
}

// renameBuiltIn frees the key of a built-in weapon, ability or effect. The built-in references to it follow, and a mod's do not.
func (l *loader) renameBuiltIn(row *Entry) {
	old := row.Key
	row.Key = "built-in-" + old
	var visit func(value reflect.Value, path string)
	visit = func(value reflect.Value, path string) {
		switch ref, isRef := reflect.TypeAssert[*Ref[AutoWeaponID]](value.Addr()); {
		case isRef && ref.Key == old && !l.wasEdited(path):
			ref.Key = row.Key
		case value.Kind() == reflect.Struct:
			for field, inner := range value.Fields() {
				if field.IsExported() {
					visit(inner, fieldPath(path, field))
				}
			}
		case value.Kind() == reflect.Slice:
			for i := range value.Len() {
				visit(value.Index(i), itemPath(path, value.Index(i), i))
			}
		}
	}
	for field, value := range reflect.ValueOf(l.rules).Elem().Fields() {
		visit(value, rootPath(field.Type))
	}
}
