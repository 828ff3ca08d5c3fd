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

// firstReleaseKeys are the classes, weapons, abilities, effects, enemies, attacks and maps of 0.1.0. No mod can have added a row under
// one of them.
var firstReleaseKeys = strings.Fields(`
	knight arcanist ranger plague-doctor berserker necromancer chronomancer hemomancer
	broad-sword arcane-bolt iron-shortbow holy-water lightning-ring runic-orbs toxic-flask war-axe soul-siphon temporal-shard
	crimson-whip throwing-daggers garlic fire-wand
	radiant-claymore arcane-barrage storm-bow plague-bomb cataclysm-axe death-ray eternity-loop sanguine-scourge divine-deluge
	knife-storm thunderstorm soul-eater celestial-guard inferno-staff
	shield-wall rally-cry mana-surge arcane-nova evasion-roll hunters-mark miasma-trail pandemic blood-rage savage-slam raise-dead
	army-of-darkness time-dilation temporal-rewind sanguine-feast blood-nova
	radiant-wave arcane-burst storm-trail cataclysm-fire blood-burst star-lance embers slam-core
	shambler bat skeleton-warrior ghost swarm-rat cultist werewolf witch shadow bone-golem vampire-noble arcane-construct
	plague-bearer death-knight banshee lich phylactery grave-beetle crawling-hand chattering-skull urn barrel tombstone
	hollow-king crimson-countess malachar inner-phylactery middle-phylactery outer-phylactery soul-orb terminus lunge orb pounce
	hex slam fall-apart claws call-bats laser plague-drip plague-cloud death-swing shockwaves scream bone-fan raise-three cleave
	great-cleave bone-spikes shambler-guard death-march blood-lance blood-lances bat-cloud blood-rain blood-drizzle crimson-fury
	teleport soul-barrage soul-beam mass-resurrection gravity-well soul-ring consume amalgamation void-zones tendril-sweep
	death-halo final-consume moor cloister ramparts crypt maze`)

// grownTables are those that have gained rows since 0.1.0.
var grownTables = map[string]struct {
	wholeRowKeys []string // a row that gives all of these is a whole one
	ref          reflect.Type
}{
	"class":      {[]string{"name", "weapon"}, reflect.TypeFor[Ref[ClassID]]()},
	"autoweapon": {[]string{"name", "behaviour"}, reflect.TypeFor[Ref[AutoWeaponID]]()},
	"enemy":      {[]string{"hp", "radius"}, reflect.TypeFor[Ref[EnemyID]]()},
	"attack":     {[]string{"behaviour", "windup"}, reflect.TypeFor[Ref[AttackID]]()},
	"map":        {nil, reflect.TypeFor[Ref[MapID]]()}, // a later stage is edited in its own file, never in maps.toml
}

// clashingFile is the built-in file with a later row under the key of a mod's whole row. It is empty if there is none.
func (s *source) clashingFile(key string, entries map[string]toml.Primitive) string {
	table, hasGrown := grownTables[s.root]
	isPartial := slices.ContainsFunc(table.wholeRowKeys, func(key string) bool { _, given := entries[key]; return !given })
	first := s.origins[s.root+"."+key].source
	if !s.edited || !hasGrown || isPartial || first == nil || first.edited || slices.Contains(firstReleaseKeys, key) {
		return ""
	}
	if first.Name == s.Name && strings.HasPrefix(s.Name, "stages/") { // 0.1.0 had no such file, so this is an edit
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

// renameBuiltIn frees the key of a built-in row. The built-in references to it follow, and a mod's do not.
func (s *source) renameBuiltIn(row *Entry) {
	old, refType := row.Key, grownTables[s.root].ref
	row.Key = "built-in-" + old
	var visit func(value reflect.Value, path string)
	visit = func(value reflect.Value, path string) {
		switch {
		case value.Type() == refType:
			if key := value.FieldByName("Key"); key.String() == old && !s.wasEdited(path) {
				key.SetString(row.Key)
			}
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
	for field, value := range reflect.ValueOf(s.rules).Elem().Fields() {
		visit(value, rootPath(field.Type))
	}
}
