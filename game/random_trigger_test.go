package game_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"altair/data"
	"altair/game/internal/hero"
	"altair/game/world"
)

// wildRows is how many relics and statuses each set of random edits adds, which consist of random traits alone.
const wildRows = 8

func (e *editor) wildKey() string { return fmt.Sprint("wild-", e.IntN(wildRows)) }

func isWild(entry *data.Entry) bool { return strings.HasPrefix(entry.Key, "wild-") }

func (e *editor) addWildRows(lines map[string][]string) {
	for i := range wildRows {
		e.row = fmt.Sprint("wild-", i)
		for _, e.file = range []string{"relics.toml", "statuses.toml"} {
			lines[e.file] = append(lines[e.file], e.row+".bonus.luck = 0.001",
				e.row+".triggers = ["+e.randomTrigger()+", "+e.randomTrigger()+", "+e.randomTrigger()+"]",
				e.row+".changes = ["+e.randomChange()+"]")
		}
		status := e.editTable(reflect.ValueOf(&data.Status{}).Elem(), e.row+".", "", 6)
		lines[e.file] = append(lines[e.file], slices.DeleteFunc(e.withoutRefusedKeys(status), givenWildKeys.MatchString)...)
	}
}

var givenWildKeys = regexp.MustCompile(`\.(bonus\.luck|triggers|changes) =`)

// refusedKeys are those that the check always refuses in a file. Withdrawing them one load at a time would be slow.
var refusedKeys = map[string]*regexp.Regexp{
	"statuses.toml":    regexp.MustCompile(`^[^.]*\.(bonus|scale)\.(max_hp|max_hp_factor|speed_factor|greed|revivals|rerolls|banishes|cards) =`),
	"talents.toml":     regexp.MustCompile(`^[^.]*\.(class|needs)\b`),
	"relics.toml":      regexp.MustCompile(`^[^.]*\.weapon =`),
	"class_cards.toml": regexp.MustCompile(`^[^.]*\.weapon =`),
	"masteries.toml":   regexp.MustCompile(`^[^.]*\.(weapon|scale|changes|triggers)\b`),
}

func (e *editor) withoutRefusedKeys(lines []string) []string {
	for suffix, refused := range refusedKeys {
		if strings.HasSuffix(e.file, suffix) {
			lines = slices.DeleteFunc(lines, refused.MatchString)
		}
	}
	return lines
}

// someKeys picks a few of a table's keys, apart from those excluded, and gives each a value.
func (e *editor) someKeys(record reflect.Type, count int, excluded string) map[string]string {
	fields, keys := reflect.VisibleFields(record), map[string]string{}
	for len(keys) < count {
		field := fields[e.IntN(len(fields))]
		value, key := reflect.New(field.Type).Elem(), keyOf(field)
		switch {
		case field.Anonymous || slices.Contains(strings.Fields(excluded), key):
		case field.Type == reflect.TypeFor[data.Ref[data.StatusID]]():
			keys[key] = "'" + e.oneOf(e.randomRowKey(value), e.wildKey()) + "'"
		case isRef(value):
			keys[key] = "'" + e.randomRowKey(value) + "'"
		default:
			keys[key] = e.randomValue(value, field.Tag.Get("check"))
		}
	}
	return keys
}

func inlineTable(keys map[string]string) string {
	var pairs []string
	for key, value := range keys {
		pairs = append(pairs, key+" = "+value)
	}
	slices.Sort(pairs)
	return "{" + strings.Join(pairs, ", ") + "}"
}

// keysUnfitFor lists the keys of a condition or an effect that the check refuses for an event.
func keysUnfitFor(on data.TriggerOn) (unfit string) {
	for keys, fit := range map[string]bool{
		"weapon kind types behaviours element shared":                                on.IsWeaponEvent(),
		"enemy_has enemy_hp_under enemy_hp_over boss inflict consume knockback kill": on.HasEnemy(),
		"inflict kill":    on != data.OnKill,
		"share lifesteal": on.IsWeaponEvent() && on != data.OnInflict || on == data.OnHurt,
		"status":          on == data.OnInflict || on == data.OnGain,
		"reaction":        on == data.OnReaction,
		"pickup":          on == data.OnPickup,
	} {
		if !fit {
			unfit += " " + keys
		}
	}
	return unfit
}

// randomTrigger keeps to the keys that suit its event, since the check would refuse nearly any other.
func (e *editor) randomTrigger() string {
	on := data.OnFire + data.TriggerOn(e.IntN(len(data.TriggerOnNames)-1))
	if strings.HasSuffix(e.file, "effects.toml") || e.IntN(3) == 0 || on == data.OnDowned && strings.HasSuffix(e.file, "statuses.toml") {
		on = data.OnFire + data.TriggerOn(e.IntN(int(data.OnReaction)))
	}
	when := e.someKeys(reflect.TypeFor[data.Condition](), max(e.IntN(4)-1, 0), keysUnfitFor(on))
	if when["stacks"] != "" {
		when["has"] = "'" + e.wildKey() + "'"
	}
	trigger := e.someKeys(reflect.TypeFor[data.Trigger](), e.IntN(2), "on if do every id")
	trigger["on"], trigger["if"], trigger["do"] = "'"+data.TriggerOnNames[on]+"'", inlineTable(when), e.randomEffect(on)
	if on == data.OnTimer {
		trigger["every"] = e.oneOf("0.017", "0.5")
	}
	return inlineTable(trigger)
}

func (e *editor) randomEffect(on data.TriggerOn) string {
	do := e.someKeys(reflect.TypeFor[data.Effect](), 1+e.IntN(4), keysUnfitFor(on))
	if do["at"] != "" || e.IntN(2) == 0 {
		do["cast"] = "'" + e.randomRowKey(reflect.ValueOf(data.Ref[data.AutoWeaponID]{})) + "'"
	}
	isWildStatus := strings.HasPrefix(e.row, "wild-") && e.file == "statuses.toml"
	if do["cast"] == "" || do["to"]+do["amount"]+do["for"] != "" {
		if do["gain"] = "'" + e.wildKey() + "'"; isWildStatus { // among so few, that would often be a loop
			do["gain"] = "'" + e.randomRowKey(reflect.ValueOf(data.Ref[data.StatusID]{})) + "'"
		}
	}
	if do["to"] != "" {
		do["radius"] = e.oneOf("200", "100000")
	}
	return inlineTable(do)
}

func (e *editor) randomChange() string {
	change := e.someKeys(reflect.TypeFor[data.WeaponChange](), 1, "of add scale")
	change["of"] = inlineTable(e.someKeys(reflect.TypeFor[data.WeaponFilter](), e.IntN(2), ""))
	change["add"] = inlineTable(e.someKeys(reflect.TypeFor[data.WeaponParams](), 1+e.IntN(4), ""))
	change["scale"] = inlineTable(e.someKeys(reflect.TypeFor[data.ParamShares](), e.IntN(3), ""))
	return inlineTable(change)
}

// giveRandomBuilds adds weapons and perks that a short run would never reach. Most of its relics are wild ones.
func giveRandomBuilds(w *world.World, rng *rand.Rand) {
	if !w.Mode().Loadout.Cards {
		return
	}
	for id := range w.LivingSeats().All() {
		h := &w.Heroes[id]
		h.Offer.Cards = [data.MaxCards]world.Card{}
		for _, i := range rng.Perm(len(w.Rules.AutoWeapons))[:20] {
			if row := &w.Rules.AutoWeapons[i]; row.IsWeapon && !row.IsEvolution() {
				hero.GiveCard(w, h, world.Card{Kind: world.WeaponCard, Weapon: data.AutoWeaponID(i)}, uint8(1+rng.IntN(8)))
			}
		}
		for _, i := range rng.Perm(len(w.Rules.Perks)) {
			if perk := &w.Rules.Perks[i]; w.PerkCount(h, perk.Kind) < perk.Kind.Slots() && (isWild(&perk.Entry) || rng.IntN(20) == 0) {
				hero.GiveCard(w, h, world.Card{Kind: world.PerkCard, Perk: data.PerkID(i)}, 1)
			}
		}
	}
}

// wildSightings shows that the random rows get past the check and into play.
type wildSightings struct{ triggerRuns, changeTicks, statusTicks int32 }

func (s *wildSightings) note(w *world.World) {
	s.triggerRuns += world.Count(w.Events, func(event *world.Event) bool {
		return event.Kind == world.PerkTriggered && isWild(&w.Rules.Perks[event.Perk].Entry)
	})
	for id := range w.LivingSeats().All() {
		h := &w.Heroes[id]
		s.changeTicks += world.Count(h.HeldPerks(), func(held *world.Perk) bool {
			return isWild(&w.Rules.Perks[held.ID].Entry) && len(w.Rules.Perks[held.ID].Changes) > 0
		})
		s.statusTicks += world.Count(h.Statuses().Active(), func(held *world.Status) bool { return isWild(&w.Rules.Statuses[held.ID].Entry) })
	}
}
