package game_test

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"altair/data"
	"altair/data/fixed"
)

// editor writes random rule files. It finds the keys by their types, so new ones are covered automatically.
type editor struct {
	*rand.Rand
	file string
	row  string // the row being edited, so that it can refer to itself
}

// choicesOf returns an enum's names. It reads them from the error that UnmarshalText gives for an invalid name.
func choicesOf(value reflect.Value) []string {
	err := value.Addr().Interface().(interface{ UnmarshalText([]byte) error }).UnmarshalText(nil)
	_, list, _ := strings.Cut(strings.TrimSuffix(err.Error(), ")"), "choose from ")
	return strings.Split(list, ", ")
}

func (e *editor) oneOf(texts ...string) string { return texts[e.IntN(len(texts))] }

// recordsByFile is the type of each file's rows, or of the file itself.
func recordsByFile() map[string]reflect.Value {
	var r data.Rules
	records := map[string]reflect.Value{}
	for names, record := range map[string]any{
		"hero": &r.Hero, "director": &r.Director, "pickups": &r.Pickups, "classes": &data.Class{}, "passives": &data.Passive{},
		"weapons evolutions effects abilities talent_effects class_effects relic_effects": &data.AutoWeapon{},
		"talents class_cards relics masteries":                                            &data.Perk{}, "statuses talent_statuses class_statuses relic_statuses": &data.Status{}, "reactions": &data.Reaction{},
		"enemies swarm props bosses": &data.Enemy{},
		"boons":                      &data.Boon{}, "boon_statuses": &data.Status{},
		"events": &data.StageEvent{}, "event_enemies": &data.Enemy{},
		"attacks boss_attacks": &data.Attack{}, "upgrades": &data.Upgrade{}, "tiers": &data.Tier{}, "maps": &data.Map{},
		"elites": &r.Elites, "affixes": &data.Affix{}, "elite_attacks": &data.Attack{}, "elite_statuses": &data.Status{},
		"arms": &data.AimedWeapon{}, "multiplayer/duel": &r.Duel,
		"modes/survival": &data.Mode{}, "multiplayer/scaling": &r.Scaling, "multiplayer/boss_scaling": &r.BossScaling,
		"multiplayer/spawn_distribution": &r.Distribution, "multiplayer/revival": &r.Revival, "multiplayer/economy": &r.Economy,
		"multiplayer/presence": &r.Presence, "multiplayer/double_time": &r.DoubleTime, "multiplayer/camera": &r.Camera,
		"multiplayer/ping_system": &r.Pings, "multiplayer/quick_chat": &r.QuickChat, "multiplayer/wisp": &r.Wisp,
	} {
		for name := range strings.FieldsSeq(names) {
			records[name+".toml"] = reflect.ValueOf(record).Elem()
		}
	}
	return records
}

// editFile returns random edits of a built-in file, one per line and a few per row.
func (e *editor) editFile(file data.File, record reflect.Value) (lines []string) {
	rows := []string{""}
	e.file = file.Name
	if _, isRow := record.Type().FieldByName("Entry"); isRow && !isOneRow(file.Name) {
		var sections map[string]toml.Primitive
		_, _ = toml.Decode(file.Text, &sections) // it has been loaded
		rows = slices.Sorted(maps.Keys(sections))
	}
	for _, e.row = range rows {
		lines = append(lines, e.editTable(record, strings.TrimPrefix(e.row+".", "."), "", 1+e.IntN(12))...)
	}
	return e.withoutRefusedKeys(lines)
}

// isOneRow reports whether a file is a game type or a stage.
func isOneRow(name string) bool {
	return strings.HasPrefix(name, "modes/") || strings.HasPrefix(name, "stages/") && strings.Count(name, ".") == 1
}

// structuralKeys, like references, are edited less often, since validation rejects most such edits.
var structuralKeys = []string{"role", "phases", "wards", "weight", "grid", "spawning", "teams", "goal", "enemy_ai", "tiles", "chunks", "layout", "waves", "bosses"}

// editTable sets each key with a chance of one in odds.
func (e *editor) editTable(record reflect.Value, prefix, tag string, odds int) (lines []string) {
	for field, value := range record.Fields() {
		key, tag := keyOf(field), cmp.Or(field.Tag.Get("check"), tag)
		switch {
		case key == "-" || !field.IsExported() || field.Type == reflect.TypeFor[data.Entry]():
		case field.Anonymous:
			lines = append(lines, e.editTable(value, prefix, tag, odds)...)
		case value.Kind() == reflect.Struct && !isRef(value):
			lines = append(lines, e.editTable(value, prefix+key+".", tag, odds)...)
		case (isRef(value) || slices.Contains(structuralKeys, key)) && e.IntN(6) > 0:
		case e.IntN(odds) == 0 || prefix == "" && tag == "positive":
			lines = append(lines, prefix+key+" = "+e.randomValue(value, tag))
		}
	}
	return lines
}

func keyOf(field reflect.StructField) string {
	return cmp.Or(field.Tag.Get("toml"), strings.ToLower(field.Name))
}

func isRef(value reflect.Value) bool { return strings.HasPrefix(value.Type().Name(), "Ref[") }

// randomNumber favours the ends of the range that a check tag allows.
func (e *editor) randomNumber(tag, low, high string, between ...string) string {
	switch {
	case strings.Contains(tag, "map"):
		return e.oneOf("500", "3000", "700000")
	case strings.Contains(tag, "share"):
		high, between = "1", []string{"0.5"}
	case strings.Contains(tag, "few"):
		high = "200"
	case strings.Contains(tag, "signed"):
		between = append(between, "-1", "-"+high)
	}
	if !strings.Contains(tag, "positive") {
		between = append(between, "0", "0")
	}
	return e.oneOf(append(between, low, high, high)...)
}

func (e *editor) randomValue(value reflect.Value, tag string) string {
	switch value.Interface().(type) {
	case fixed.Num, data.PerPlayer:
		return e.randomNumber(tag, "0.001", "100000", "0.5", "1", "3", "40", "360", "2000")
	case fixed.Ticks:
		return e.randomNumber(tag, "0.017", "3600", "0.017", "0.5", "2", "300")
	case int32:
		return e.randomNumber(tag, "1", "100000", "2", "8", "200")
	case uint8:
		return e.randomNumber(tag, "1", "255", "2", "8")
	case bool:
		return e.oneOf("true", "false")
	case string:
		return e.oneOf("''", "'word'")
	case data.Trigger:
		return e.randomTrigger()
	case data.WeaponChange:
		return e.randomChange()
	}
	switch {
	case isRef(value):
		return strconv.Quote(e.oneOf("", e.row, e.randomRowKey(value), e.randomRowKey(value), e.randomRowKey(value)))
	case value.Kind() == reflect.Uint8:
		return "'" + e.oneOf(choicesOf(value)...) + "'"
	case value.Kind() == reflect.Struct:
		return "{" + strings.Join(e.editTable(value, "", tag, 1+e.IntN(2)), ", ") + "}"
	}
	length := value.Len()
	if value.Kind() == reflect.Slice {
		length = []int{0, 1, 1, 1, 2, 2, 2, 8}[e.IntN(8)]
	}
	items := make([]string, length)
	for i := range items {
		items[i] = e.randomValue(reflect.New(value.Type().Elem()).Elem(), tag)
	}
	if strings.HasPrefix(value.Type().Name(), "Span[") && len(items[0]) > len(items[1]) {
		slices.Reverse(items)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// randomRowKey returns the key of a random row that a reference could point to.
func (e *editor) randomRowKey(ref reflect.Value) string {
	switch r := data.BuiltIn(); ref.Interface().(type) {
	case data.Ref[data.AutoWeaponID]:
		return r.AutoWeapons[e.IntN(len(r.AutoWeapons))].Key
	case data.Ref[data.PassiveID]:
		return r.Passives[e.IntN(len(r.Passives))].Key
	case data.Ref[data.ClassID]:
		return r.Classes[e.IntN(len(r.Classes))].Key
	case data.Ref[data.PerkID]:
		return r.Perks[e.IntN(len(r.Perks))].Key
	case data.Ref[data.StatusID]:
		return r.Statuses[e.IntN(len(r.Statuses))].Key
	case data.Ref[data.ReactionID]:
		return r.Reactions[e.IntN(len(r.Reactions))].Key
	case data.Ref[data.EnemyID]:
		return r.Enemies[e.IntN(len(r.Enemies))].Key
	case data.Ref[data.AttackID]:
		return r.Attacks[e.IntN(len(r.Attacks))].Key
	case data.Ref[data.BoonID]:
		return r.Boons[e.IntN(len(r.Boons))].Key
	case data.Ref[data.StageEventID]:
		return r.StageEvents[e.IntN(len(r.StageEvents))].Key
	case data.Ref[data.AimedWeaponID]:
		return r.AimedWeapons[e.IntN(len(r.AimedWeapons))].Key
	default:
		return r.Maps[e.IntN(len(r.Maps))].Key
	}
}
